/** Where a map's zones go: as they were drawn, stretched to the board, and never overlapping. */
import type { Box } from "../../lib/box";
import type { ZoneBoard } from "../../lib/wire";
import { crowdsOf, linesOf, stand, type Layout } from "./crowds";

type XY = [number, number];
/** While it is being drawn, a map leaves empty space round itself for more zones. */
type Window = { width: number; room: number; rem: number; drawing: boolean };

/** In rem: a zone's name, a place's name, and the room for a token at ease and when small. */
const [HEAD, LABEL] = [1.7, 1.5];
const [EASY, TIGHT, SQUEEZED] = [
  { wide: 5.6, pitch: 6.2 },
  { wide: 4.1, pitch: 3.2 },
  { wide: 3.4, pitch: 2.4 },
];
/** The least that a zone may be, largest first. One that holds more grows. */
const SIZES = [
  { wide: 14.5, tall: 8, slot: EASY },
  { wide: 12, tall: 6.5, slot: EASY },
  { wide: 9, tall: 5, slot: EASY },
  { wide: 12.5, tall: 5.2, slot: TIGHT },
  { wide: 8.6, tall: 5, slot: TIGHT },
  { wide: 8.6, tall: 3.2, slot: TIGHT },
  { wide: 6.6, tall: 2.9, slot: TIGHT },
  { wide: 5.2, tall: 2.3, slot: TIGHT },
];
/** For a board that is short of height: tokens go abreast, and at last as close as in bands. */
const PACKED = [
  { wide: 8.6, tall: 2.3, slot: TIGHT },
  { wide: 5.2, tall: 2.3, slot: TIGHT },
  { wide: 6.9, tall: 1.9, slot: SQUEEZED },
  { wide: 10.3, tall: 1.9, slot: SQUEEZED },
  { wide: 5.2, tall: 1.9, slot: SQUEEZED },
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

/** Push boxes apart until each has a `gap` round it, within a frame. False if they will not go. */
function parted(boxes: Box[], frame: Box, gap: number): boolean {
  for (let round = 0; round < 60; round++) {
    for (const box of boxes) {
      box.x = Math.max(frame.x, Math.min(box.x, frame.x + frame.width - box.width));
      box.y = Math.max(frame.y, Math.min(box.y, frame.y + frame.height - box.height));
    }
    let clear = true;
    for (const [at, a] of boxes.entries()) {
      for (let other = at + 1; other < boxes.length; other++) {
        const b = boxes[other];
        const [dx, dy] = [
          b.x - a.x + (b.width - a.width) / 2,
          b.y - a.y + (b.height - a.height) / 2,
        ];
        const overX = (a.width + b.width) / 2 + gap - Math.abs(dx);
        const overY = (a.height + b.height) / 2 + gap - Math.abs(dy);
        if (overX < 1 || overY < 1) continue;
        clear = false;
        const [axis, over, way] =
          overX < overY ? (["x", overX, dx] as const) : (["y", overY, dy] as const);
        const push = (way < 0 ? -0.6 : 0.6) * over;
        [a[axis], b[axis]] = [a[axis] - push, b[axis] + push];
      }
    }
    if (clear) return boxes.every((box) => box.width <= frame.width && box.height <= frame.height);
  }
  return false;
}

export function mapped(board: ZoneBoard, window: Window): Layout {
  const { rem, drawing } = window;
  const { across, down, turned } = framed(board, window);
  const crowds = crowdsOf(board);
  const labels = crowds.map((_, at) => board.places.filter((p) => p.zones.includes(at + 1)).length);
  /** Room under the tokens, for the places' names and for a note that hangs below a token. */
  const feet = crowds.map((crowd, at) => labels[at] * LABEL + (crowd.at(-1)?.note ? 0.6 : 0));
  const pad = 0.7 * rem;

  /** The map with zones of one size. It `holds` if none was pushed far from where it was drawn,
   * or, if it is `packed`, up or down past another. */
  function plan(width: number, height: number, size: (typeof SIZES)[0], packed = false) {
    const { wide, tall, slot } = size;
    const frame = { x: pad, y: pad, width: width - 2 * pad, height: height - 2 * pad };
    const stretch = (room: number, span: number) => Math.max(0, Math.min(room, span * 24 * rem));
    const reachX = stretch(frame.width - wide * rem, across.span);
    const reachY = stretch(frame.height - tall * rem, down.span);
    const [left, top] = [(width - reachX) / 2, (height - reachY) / 2];
    const lined = crowds.map((crowd) => {
      const square = Math.min(Math.round(Math.sqrt(crowd.length)), frame.width / (slot.wide * rem));
      return linesOf(crowd, Math.max(1, Math.floor(wide / slot.wide), Math.floor(square)));
    });
    const drawn = lined.map((lines, at) => {
      const abreast = Math.max(0, ...lines.map((line) => line.length));
      const size = {
        width: Math.max(wide, abreast * slot.wide + 0.3, abreast || labels[at] ? 6.6 : 0) * rem,
        height: Math.max(tall, HEAD + 0.2 + lines.length * slot.pitch + feet[at]) * rem,
      };
      const [x, y] = [left + across.shares[at] * reachX, top + down.shares[at] * reachY];
      return { x: x - size.width / 2, y: y - size.height / 2, ...size };
    });
    const bands = drawn.map((box) => ({ ...box }));
    const inOrder = (at: number) =>
      bands.every(
        (box, other) =>
          down.shares[other] === down.shares[at] ||
          down.shares[other] < down.shares[at] === middleOf(box)[1] < middleOf(bands[at])[1],
      );
    const holds =
      parted(bands, frame, (slot === SQUEEZED ? 0.7 : Math.max(0.9, wide / 7)) * rem) &&
      bands.every(
        (box, at) =>
          Math.abs(box.x - drawn[at].x) <= box.width / 2 &&
          (Math.abs(box.y - drawn[at].y) <= Math.max(box.height / 2, 2.4 * rem) ||
            (packed && inOrder(at))),
      );
    return { holds, width, height, slot, lined, bands, left, top, reachX, reachY };
  }

  // Ever smaller zones are tried, and then an ever larger board, which scrolls.
  function largest(sizes: typeof SIZES, width: number, height: number, packed = false) {
    let made = plan(width, height, sizes[0], packed);
    for (const size of sizes.slice(1)) if (!made.holds) made = plan(width, height, size, packed);
    return made;
  }
  const packed = (width: number, height: number) =>
    largest(drawing ? SIZES.slice(-1) : PACKED, width, height, !drawing);
  let made = largest(SIZES.slice(drawing ? -4 : 0), window.width, window.room);
  if (!made.holds) made = packed(made.width, made.height);
  for (let tries = 0; tries < 24 && !made.holds; tries++) {
    const wider = made.width / (across.span + 1) < (0.9 * made.height) / (down.span + 1);
    const [x, y] = wider ? [1.15, 1] : [1, 1.15];
    made = packed(made.width * x, Math.max(made.height, 6 * rem) * y);
  }

  const { width, height, slot, bands, left, top, reachX, reachY } = made;
  const tokens = made.lined.flatMap((lines, at) => {
    const [box, pitch] = [bands[at], slot.pitch * rem];
    const free = box.height - (HEAD + 0.2 + feet[at]) * rem - lines.length * pitch;
    const y = box.y + HEAD * rem + free / 2;
    return stand(
      lines,
      { x: box.x + box.width / 2, y, width: box.width - 4, height: pitch },
      8 * rem,
    );
  });

  function under(x: number, y: number): XY {
    const a = across.from + ((x - left) / (reachX || 1)) * across.span;
    const b = down.from + ((y - top) / (reachY || 1)) * down.span;
    return turned ? [b, a] : [a, b];
  }
  const tight = slot !== EASY;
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
