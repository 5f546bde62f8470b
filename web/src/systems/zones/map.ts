/** Where a map's zones go: as they were drawn, stretched to the board, and never overlapping. */
import type { Box } from "../../lib/box";
import type { ZoneBoard } from "../../lib/wire";
import { crowdsOf, linesOf, stand } from "./crowds";
import type { Layout } from "./layout";

type XY = [number, number];
/** While it is being drawn, a map leaves empty space round itself for more zones. */
type Window = { width: number; room: number; rem: number; drawing: boolean };

/** In rem: a zone's name, a place's name, and a token at ease and when small. */
const [HEAD, LABEL] = [1.6, 1.5];
const SLOTS = [
  { tight: false, wide: 5.6, pitch: 6.2 },
  { tight: true, wide: 3.9, pitch: 3.1 },
];

export const middleOf = ({ x, y, width, height }: Box): XY => [x + width / 2, y + height / 2];

/** Each zone's share of the way across and down. A wide map is turned to suit an upright phone. */
function framed({ map }: ZoneBoard, { width, rem, drawing }: Window) {
  const axes = [0, 1].map((axis) => {
    const along = map.map(({ at }) => at[axis]);
    const [low, high] = [Math.min(...along), Math.max(...along)];
    const span = drawing ? Math.max(high - low + 1, axis ? 2 : 4) : high - low;
    const from = (low + high - span) / 2;
    return { from, span, shares: along.map((at) => (span ? (at - from) / span : 0.5)) };
  });
  const cramped = width / (axes[0].span + 1) < 8 * rem;
  const turned = cramped && axes[0].span > axes[1].span && innerHeight > innerWidth;
  const [across, down] = turned ? axes.toReversed() : axes;
  return { across, down, turned };
}

export function mapped(board: ZoneBoard, window: Window): Layout {
  const { room, rem, drawing } = window;
  const { across, down, turned } = framed(board, window);
  const crowds = crowdsOf(board);
  const labels = crowds.map((_, at) => board.places.filter((p) => p.zones.includes(at + 1)).length);
  const pad = (window.width < 40 * rem ? 0.5 : 1) * rem;
  const [gapX, gapY] = [Math.min(2.6 * rem, Math.max(rem, window.width / 28)), 1.8 * pad];
  // Zones that were put on one spot cannot be parted by any stretching.
  const pairs = board.map.flatMap(({ at: [x, y] }, a) =>
    board.map.flatMap(({ at }, b) =>
      b > a && Math.hypot(at[0] - x, at[1] - y) > 0.3 ? [[a, b]] : [],
    ),
  );

  /** The least height for zones so `wide`, each with `extra` height to spare. */
  function plan(width: number, wide: number, slot: (typeof SLOTS)[0], extra = 0) {
    const abreast = Math.max(1, Math.floor(wide / (slot.wide * rem)));
    const lined = crowds.map((crowd) => linesOf(crowd, abreast));
    const heights = lined.map(({ length }, at) => {
      const held = Math.max(length * slot.pitch + labels[at] * LABEL, 1.2);
      return (HEAD + 0.2 + Math.max(held, Math.min(held + extra, 2 * extra))) * rem;
    });
    const reachX = width - wide - 2 * pad;
    let reachY = 0;
    for (const [a, b] of pairs) {
      if (Math.abs(across.shares[a] - across.shares[b]) * reachX >= wide + gapX) continue;
      const apart = Math.max(Math.abs(down.shares[a] - down.shares[b]), 0.001);
      reachY = Math.max(reachY, ((heights[a] + heights[b]) / 2 + gapY) / apart);
    }
    const ends = (reach: number) => [
      Math.min(-1.5 * rem, ...heights.map((tall, at) => down.shares[at] * reach - tall / 2)),
      Math.max(reach + 1.5 * rem, ...heights.map((tall, at) => down.shares[at] * reach + tall / 2)),
    ];
    const [top, foot] = ends(reachY);
    const height = foot - top + 2 * pad;
    return { width, wide, slot, lined, heights, reachX, reachY, ends, height };
  }

  /** The widest zones that fit the window or, if none do, those that need the least scrolling. */
  function best(width: number) {
    const widths = Array.from({ length: drawing ? 12 : 26 }, (_, n) => (4.4 + 0.4 * n) * rem);
    const plans = SLOTS.slice(+drawing).flatMap((slot) =>
      widths
        .filter((wide) => wide >= (slot.tight ? 0 : 8 * rem) && wide <= width - 2 * pad)
        .map((wide) => plan(width, wide, slot))
        .reverse(),
    );
    return (
      plans.find(({ height }) => height <= room) ?? plans.sort((a, b) => a.height - b.height)[0]
    );
  }

  let made = best(Math.max(window.width, 8 * rem));
  const isStrained = () =>
    made.reachY > Math.max(room, 2 * (down.span + 1) * Math.max(...made.heights));
  for (let tries = 0; tries < 10 && isStrained(); tries++) made = best(made.width * 1.2);
  const roomier = (drawing ? [1.5] : [5, 4, 3, 2, 1]).map((extra) =>
    plan(made.width, made.wide, made.slot, extra),
  );
  const { width, wide, slot, lined, heights, reachX, ...fit } =
    roomier.find(({ height }) => height <= room) ?? made;

  const spare = Math.max(0, room - fit.height);
  const reachY = Math.max(fit.reachY, Math.min(fit.reachY + spare, down.span * 16 * rem));
  const [top, foot] = fit.ends(reachY);
  const height = Math.max(room, Math.floor(foot - top + 2 * pad));
  const [left, above] = [pad + wide / 2, (height - foot - top) / 2];
  const bands = heights.map((tall, at) => ({
    x: pad + across.shares[at] * reachX,
    y: above + down.shares[at] * reachY - tall / 2,
    width: wide,
    height: tall,
  }));
  const tokens = lined.flatMap((lines, at) => {
    const [box, pitch] = [bands[at], slot.pitch * rem];
    const free = box.height - (HEAD + labels[at] * LABEL) * rem - lines.length * pitch;
    const y = box.y + HEAD * rem + free / 2;
    return stand(lines, { x: box.x + wide / 2, y, width: wide, height: pitch }, 8 * rem);
  });

  function under(x: number, y: number): XY {
    const a = across.from + ((x - left) / (reachX || 1)) * across.span;
    const b = down.from + ((y - above) / (reachY || 1)) * down.span;
    return turned ? [b, a] : [a, b];
  }
  const { tight } = slot;
  return { stacked: false, tight, width, height, bands, tokens: new Map(tokens), under };
}

/** The part of the line between two zones that is outside both. */
export function laneBetween(a: Box, b: Box): [XY, XY] {
  const edge = (box: Box, other: Box): XY => {
    const [[x, y], [toX, toY]] = [middleOf(box), middleOf(other)];
    const [dx, dy] = [toX - x, toY - y];
    // An oval's edge, grown toward the corners as the zone's own is.
    const share = 1 / (((2 * dx) / box.width) ** 6 + ((2 * dy) / box.height) ** 6 || 1) ** (1 / 6);
    return [x + dx * share, y + dy * share];
  };
  return [edge(a, b), edge(b, a)];
}

/** The number of the zone that is nearest to a pixel. */
export function nearestZone({ bands }: Layout, x: number, y: number): number {
  const gaps = bands.map((box) =>
    Math.hypot(
      Math.max(box.x - x, 0, x - box.x - box.width),
      Math.max(box.y - y, 0, y - box.y - box.height),
    ),
  );
  return 1 + gaps.indexOf(Math.min(...gaps));
}
