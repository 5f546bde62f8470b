/** Where bands and tokens go: bands side by side, or stacked where the screen is narrow. */
import type { Box } from "../../lib/box";
import type { Token, ZoneBoard } from "../../lib/wire";

export interface Layout {
  stacked: boolean;
  /** Tokens are drawn small, as there are many. */
  tight: boolean;
  width: number;
  height: number;
  /** From band 1. */
  bands: Box[];
  /** By `keyOf`. x and y are the middle. */
  tokens: Map<string, Box>;
}

export const keyOf = (token: Token): string =>
  `${token.kind === "last_seen" ? "was" : ""}${token.id}`;

/** The largest type, in pixels, at which a name's longest word fits a width. */
export const typeToFit = (name: string, width: number): number =>
  (width - 6) / (0.45 * Math.max(...name.split(/\s/).map((word) => word.length)));

function byBand(board: ZoneBoard): Token[][] {
  const sorted = board.tokens.toSorted(
    (a, b) =>
      a.side - b.side ||
      a.formation.toLowerCase().localeCompare(b.formation.toLowerCase()) ||
      a.id - b.id,
  );
  return Array.from({ length: board.bands }, (_, at) =>
    sorted.filter((one) => one.zone === at + 1),
  );
}

export function layOut(board: ZoneBoard, width: number, height: number, rem: number): Layout {
  const stacked = width / board.bands < 3.9 * rem;
  return (stacked ? rows : columns)(board, width, height, rem);
}

function columns(board: ZoneBoard, width: number, room: number, rem: number): Layout {
  const crowds = byBand(board);
  const [top, bottom] = [3.4 * rem, (board.places.length ? 4.8 : 0.6) * rem];
  const most = Math.max(1, ...crowds.map((crowd) => crowd.length));
  const pitch = Math.min(8.5 * rem, Math.max(3.3 * rem, (room - top - bottom) / most));
  const height = Math.max(room, top + bottom + pitch * most);
  const each = width / board.bands;
  const tokens = new Map<string, Box>();
  const bands = crowds.map((crowd, at) => {
    const first = top + (height - top - bottom - pitch * (crowd.length - 1)) / 2;
    crowd.forEach((token, row) => {
      const y = first + row * pitch;
      tokens.set(keyOf(token), { x: (at + 0.5) * each, y, width: each, height: pitch });
    });
    return { x: at * each, y: 0, width: each, height };
  });
  return { stacked: false, tight: pitch < 6.2 * rem, width, height, bands, tokens };
}

function rows(board: ZoneBoard, width: number, room: number, rem: number): Layout {
  const crowds = byBand(board);
  const [left, right] = [2.2 * rem, 0.4 * rem];
  const across = Math.max(1, Math.floor((width - left - right) / (4.9 * rem)));
  /** From 0, at ease, to 1, as close as they can still be read. */
  const sized = (squeeze: number) => {
    const between = (most: number, least: number) => (most + (least - most) * squeeze) * rem;
    const pitch = between(3.4, 2.4);
    const needs = crowds.map((crowd, at) => {
      // A place's name may reach up into an empty band, but not over a ship.
      const label = between(1.5, crowd.length || crowds[at - 1]?.length ? 1.4 : 0.9);
      const place = board.places.some((one) => Math.max(...one.zones) === at + 1) ? label : 0;
      return Math.max(between(1.5, 0.6), Math.ceil(crowd.length / across) * pitch + place);
    });
    return { pitch, needs, height: needs.reduce((sum, need) => sum + need) };
  };
  const [most, least] = [sized(0).height, sized(1).height];
  const { pitch, needs, height } = sized(Math.max(0, Math.min(1, (most - room) / (most - least))));
  const spare = Math.max(0, room - height) / board.bands;
  const tokens = new Map<string, Box>();
  let y = 0;
  const bands = crowds.map((crowd, at) => {
    const inRow = Math.min(across, crowd.length);
    const each = Math.min(7 * rem, (width - left - right) / inRow);
    const first = left + (width - left - right - each * (inRow - 1)) / 2;
    crowd.forEach((token, index) => {
      tokens.set(keyOf(token), {
        x: first + (index % across) * each,
        y: y + spare / 2 + (Math.floor(index / across) + 0.5) * pitch,
        width: each,
        height: pitch,
      });
    });
    const band = { x: 0, y, width, height: needs[at] + spare };
    y += band.height;
    return band;
  });
  return { stacked: true, tight: true, width, height: Math.floor(y), bands, tokens };
}
