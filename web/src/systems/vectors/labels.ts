/** Room for labels: none covers another, and each stays as near its piece as it can. */
import type { Box } from "../../lib/box";
import { apart, clamp, mix, toward, type XY } from "./arrows";

interface Wanted {
  key: string;
  at: XY;
  /** How far from `at` it must keep. */
  gap: number;
  size: XY;
  /** When there is not room for all, the lowest ranks are served first. */
  rank: number;
}

/** A round thing that labels should keep off, and how much they should mind covering it. */
export interface Blot {
  at: XY;
  radius: number;
  cost: number;
}

const WAYS = [90, 270, 120, 60, 240, 300, 180, 0, 150, 30, 210, 330].map((way) => toward(way, 1));
const REACHES = [0, 16, 36, 60, 90, 130, 180, 240, 320];
/** In pixels: the square kept clear round a piece with no label, so that a tap reaches it. */
const BARE = 12;

export const nearestIn = (box: Box, [x, y]: XY): XY => [
  clamp(x, box.x, box.x + box.width),
  clamp(y, box.y, box.y + box.height),
];

const touch = (a: Box, b: Box) =>
  Math.min(a.x + a.width, b.x + b.width) + 2 > Math.max(a.x, b.x) &&
  Math.min(a.y + a.height, b.y + b.height) + 2 > Math.max(a.y, b.y);

export const along = (from: XY, to: XY, cost: number): Blot[] =>
  [0.25, 0.5, 0.75, 1].map((t) => ({ at: mix(from, to, t), radius: 7, cost }));

/** A label that finds no room is left out, and no other label then covers its piece. */
export function place(wanted: Wanted[], blots: Blot[], walls: Box[], screen: XY) {
  let placed = inOrder(wanted, blots, walls, screen);
  const leftOut = ({ key }: Wanted) => !placed[key];
  // Ranks change as the pointer moves, and labels that all fit must not jump about with it.
  if (!wanted.some(leftOut)) return placed;
  let kept = [...wanted].sort((a, b) => a.rank - b.rank);
  const clear = [...walls];
  for (;;) {
    placed = inOrder(kept, blots, clear, screen);
    const last = kept.filter(leftOut).at(-1);
    if (!last) return placed;
    kept = kept.filter((label) => label !== last);
    clear.push({ x: last.at[0] - BARE / 2, y: last.at[1] - BARE / 2, width: BARE, height: BARE });
  }
}

/** The first in the list get the best places. */
function inOrder(wanted: Wanted[], blots: Blot[], walls: Box[], screen: XY) {
  const taken = [...walls];
  const placed: Record<string, Box | undefined> = {};
  for (const { key, at, gap, size } of wanted) {
    const [width, height] = size;
    if (width + 3 > screen[0] || height + 3 > screen[1]) continue;
    let best: Box | undefined;
    let least = Infinity;
    for (const reach of REACHES) {
      if (reach >= least) break;
      for (const [right, up] of WAYS) {
        const lean = Math.max(Math.abs(right), Math.abs(up));
        const x = at[0] + right * (gap + reach) + ((right / lean - 1) * width) / 2;
        const y = at[1] - up * (gap + reach) - ((up / lean + 1) * height) / 2;
        const box = {
          x: clamp(x, 3, screen[0] - width - 3),
          y: clamp(y, 3, screen[1] - height - 3),
          width,
          height,
        };
        if (reach >= least || taken.some((other) => touch(box, other))) continue;
        let cost = reach;
        for (const blot of blots) {
          if (apart(nearestIn(box, blot.at), blot.at) < blot.radius) cost += blot.cost;
        }
        if (cost < least) [best, least] = [box, cost];
      }
    }
    if (best) taken.push((placed[key] = best));
  }
  return placed;
}
