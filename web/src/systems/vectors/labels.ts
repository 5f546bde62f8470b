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
  /** Another's label that is nearer to this than to its own thing would be read as this one's. */
  claims: boolean;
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
/** The cost of being as near to another thing. It fades over the pixels of `DOUBT`. */
const [MISLEADING, DOUBT] = [120, 10];
/** In pixels: the most of a thing's size that counts, since a ship may be inside a nebula. */
const CLAIM = 36;
/** How many of the worst placed labels are tried with first pick. */
const RETRIES = 3;

export const nearestIn = (box: Box, [x, y]: XY): XY => [
  clamp(x, box.x, box.x + box.width),
  clamp(y, box.y, box.y + box.height),
];

const gapTo = (box: Box, spot: XY) => apart(nearestIn(box, spot), spot);

const touch = (a: Box, b: Box) =>
  Math.min(a.x + a.width, b.x + b.width) + 2 > Math.max(a.x, b.x) &&
  Math.min(a.y + a.height, b.y + b.height) + 2 > Math.max(a.y, b.y);

export const along = (from: XY, to: XY, cost: number): Blot[] =>
  [0.25, 0.5, 0.75, 1].map((t) => ({ at: mix(from, to, t), radius: 7, cost }));

/** A label that finds no room is left out, and no other label then covers its piece. */
export function place(wanted: Wanted[], blots: Blot[], walls: Box[], screen: XY) {
  let placed = fairly(wanted, blots, walls, screen);
  const leftOut = ({ key }: Wanted) => !placed[key];
  // Ranks change as the pointer moves, and labels that all fit must not jump about with it.
  if (!wanted.some(leftOut)) return placed;
  let kept = [...wanted].sort((a, b) => a.rank - b.rank);
  const clear = [...walls];
  for (;;) {
    placed = inOrder(kept, blots, clear, screen).placed;
    const last = kept.filter(leftOut).at(-1);
    if (!last) return placed;
    kept = kept.filter((label) => label !== last);
    clear.push({ x: last.at[0] - BARE / 2, y: last.at[1] - BARE / 2, width: BARE, height: BARE });
  }
}

/** A label that the others have driven from its thing picks first, if that is better on the whole. */
function fairly(wanted: Wanted[], blots: Blot[], walls: Box[], screen: XY) {
  let [order, best] = [wanted, inOrder(wanted, blots, walls, screen)];
  const tried = new Set<Wanted>();
  while (tried.size < RETRIES && isFinite(best.total)) {
    const { costs } = best;
    const [worst] = wanted
      .filter((one) => !tried.has(one) && costs[one.key] >= REACHES[3])
      .sort((a, b) => costs[b.key] - costs[a.key]);
    if (!worst) break;
    tried.add(worst);
    const next = [worst, ...order.filter((one) => one !== worst)];
    const laid = inOrder(next, blots, walls, screen);
    if (laid.total < best.total) [order, best] = [next, laid];
  }
  return best.placed;
}

/** The first in the list get the best places. */
function inOrder(wanted: Wanted[], blots: Blot[], walls: Box[], screen: XY) {
  const taken = [...walls];
  const placed: Record<string, Box | undefined> = {};
  const costs: Record<string, number> = {};
  for (const { key, at, gap, size } of wanted) {
    const [width, height] = size;
    const rivals = wanted.filter((other) => other.claims && other.key !== key);
    costs[key] = Infinity;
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
        const own = gapTo(box, at) - gap;
        for (const rival of rivals) {
          const nearer = own - (gapTo(box, rival.at) - Math.min(rival.gap, CLAIM));
          cost += MISLEADING * clamp(1 + nearer / DOUBT, 0, 1) + Math.max(nearer, 0);
        }
        if (cost >= least) continue;
        for (const blot of blots) if (gapTo(box, blot.at) < blot.radius) cost += blot.cost;
        if (cost < least) [best, least] = [box, cost];
      }
    }
    if (best) taken.push((placed[key] = best));
    costs[key] = least;
  }
  return { placed, costs, total: Object.values(costs).reduce((sum, cost) => sum + cost, 0) };
}
