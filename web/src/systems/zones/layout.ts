/** Where zones and tokens go: on a map, or in bands side by side, or stacked on a narrow screen. */
import type { Box } from "../../lib/box";
import type { ZoneBoard } from "../../lib/wire";
import { crowdsOf, linesOf, stand, type Layout } from "./crowds";
import { mapped } from "./map";

export type { Layout };

/** The largest type, in pixels, at which a name's longest word fits a width. */
export const typeToFit = (name: string, width: number): number =>
  (width - 6) / (0.45 * Math.max(...name.split(/\s/).map((word) => word.length)));

export function layOut(
  board: ZoneBoard,
  width: number,
  height: number,
  rem: number,
  { drawing = false } = {},
): Layout {
  if (board.map.length) return mapped(board, { width, room: height, rem, drawing });
  return (width / board.bands < 3.9 * rem ? rows : columns)(board, width, height, rem);
}

function columns(board: ZoneBoard, width: number, room: number, rem: number): Layout {
  const [top, each, least] = [3.4 * rem, width / board.bands, 3.3 * rem];
  const crowds = crowdsOf(board);
  /** Places are named at the foot of their bands. */
  const feet = crowds.map(
    (_, at) => (board.places.some(({ zones }) => zones.includes(at + 1)) ? 4.8 : 0.6) * rem,
  );
  const abreast = Math.max(1, Math.floor(each / (3.9 * rem)));
  const lined = crowds.map((crowd, at) => {
    const walled = crowd.some((token) => token.host !== null);
    const fits = crowd.length * (walled ? 6.2 * rem : least) <= room - top - feet[at];
    return linesOf(crowd, fits ? 1 : abreast, { crowned: true });
  });
  const pitches = lined.map(({ length }, at) => (room - top - feet[at]) / Math.max(1, length));
  const pitch = Math.max(least, Math.min(8.5 * rem, ...pitches));
  const height = Math.max(room, ...lined.map(({ length }, at) => top + feet[at] + pitch * length));
  const tokens = lined.flatMap((lines, at) => {
    const y = top + Math.max(0, height - top - Math.max(...feet) - pitch * lines.length) / 2;
    return stand(lines, { x: (at + 0.5) * each, y, width: each, height: pitch });
  });
  const bands = lined.map((_, at) => ({ x: at * each, y: 0, width: each, height }));
  const tight =
    pitch < 6.2 * rem || tokens.some(([, box]) => box.width < Math.min(each, 4.6 * rem));
  return { stacked: false, tight, width, height, bands, tokens: new Map(tokens) };
}

function rows(board: ZoneBoard, width: number, room: number, rem: number): Layout {
  const [left, right] = [2.2 * rem, 0.4 * rem];
  const across = Math.max(1, Math.floor((width - left - right) / (4.9 * rem)));
  const crowds = crowdsOf(board).map((crowd) => linesOf(crowd, across));
  // Missiles' labels get room in the empty band that is nearest the middle.
  const fromMiddle = (at: number) => Math.abs(2 * at + 1 - board.bands);
  const [flyway] = [...crowds.keys()]
    .filter((at) => !crowds[at].length && !board.places.some((p) => p.zones.includes(at + 1)))
    .sort((a, b) => fromMiddle(a) - fromMiddle(b));
  const flights = Math.min(3, Math.ceil(board.missiles.length / 3)) * 2.4 * rem;
  /** From 0, at ease, to 1, as close as they can still be read. */
  const sized = (squeeze: number) => {
    const between = (most: number, least: number) => (most + (least - most) * squeeze) * rem;
    const pitch = between(3.4, 2.4);
    const needs = crowds.map((crowd, at) => {
      // A place's name may reach up into an empty band, but not over a ship.
      const label = between(1.5, crowd.length || crowds[at - 1]?.length ? 1.4 : 0.9);
      const place = board.places.some((one) => Math.max(...one.zones) === at + 1) ? label : 0;
      return Math.max(between(1.5, 0.6), at === flyway ? flights : 0, crowd.length * pitch + place);
    });
    return { pitch, needs, height: needs.reduce((sum, need) => sum + need) };
  };
  const [most, least] = [sized(0).height, sized(1).height];
  const { pitch, needs, height } = sized(Math.max(0, Math.min(1, (most - room) / (most - least))));
  const spare = Math.max(0, room - height) / board.bands;
  const tokens: [string, Box][] = [];
  let y = 0;
  const bands = crowds.map((lines, at) => {
    const line = { x: (width + left - right) / 2, width: width - left - right, height: pitch };
    tokens.push(...stand(lines, { ...line, y: y + spare / 2 }, 7 * rem));
    const band = { x: 0, y, width, height: needs[at] + spare };
    y += band.height;
    return band;
  });
  const foot = Math.floor(y);
  return { stacked: true, tight: true, width, height: foot, bands, tokens: new Map(tokens) };
}
