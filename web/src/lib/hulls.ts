/** Hulls from above, bow to the right. Each outline is one half, as x and y from stern to bow. */
import type { Hull } from "./wire";

/** A ship in the library has only the first few of these. */
export type Shape = Pick<Hull, "name" | "size" | "fixed"> & Partial<Hull>;

const OUTLINES: Record<string, string> = {
  Fighter: "17 0 15 3 12 10 17 10 23 3 35 0",
  Bomber: "14 0 14 4 17 5 15 12 22 12 25 5 32 4 37 0",
  Courier: "8 0 8 5 11 6 19 6 22 2 32 2 34 3 42 0",
  Freighter: "8 0 8 4 12 4 12 8 29 8 29 3 33 3 35 5 40 3 41 0",
  "Bulk hauler":
    "2 0 2 5 7 5 7 2 9 2 9 10 18 10 18 2 20 2 20 10 29 10 29 2 31 2 31 10 40 10 40 2 43 4 47 0",
  Cutter: "10 0 9 6 16 7 20 4 30 4 34 7 41 5 35 3 35 0",
  Prowler: "13 0 7 9 18 7 43 0",
  Corvette: "9 0 8 4 11 4 10 9 18 8 22 4 34 4 42 0",
  Frigate: "6 0 5 6 13 7 15 4 21 4 23 7 29 7 31 4 39 3 45 0",
  Destroyer: "5 0 3 5 8 5 6 10 17 9 20 5 33 5 34 7 42 6 39 3 47 0",
  Cruiser: "3 0 1 7 7 10 19 10 22 7 34 7 42 4 42 1.5 49 1.5 49 0",
  Dreadnought: "2 0 0 5 4 6 1 12 14 13 17 10 26 11 29 8 38 8 48 4 50 2 44 2 44 0",
  Station:
    "0 0 0 6 3 6 3 1.5 7 1.5 7 4.2 12.8 10 15.5 10 15.5 14 11 14 11 17 23 17 23 14 18.5 14 18.5 10 21.2 10 27 4.2 27 1.5 31 1.5 31 6 34 6 34 0",
  Turret: "0 0 0 4 5 9 13 9 17 5 27 5 27 2 17 2 17 0",
  Module: "0 0 0 4 6 10 14 10 20 4 20 0",
};
const BY_SIZE = ["Fighter", "Corvette", "Frigate", "Cruiser", "Dreadnought"];
const AKIN: Record<string, string> = {
  hauler: "Bulk hauler",
  interceptor: "Fighter",
  raider: "Prowler",
  tug: "Cutter",
  yacht: "Courier",
};

/** A "Tramp freighter" looks like a Freighter. A class that names no outline goes by its size. */
function likeness({ name, size, fixed }: Shape): string {
  const words = name.toLowerCase().split(/\s+/);
  return (
    Object.keys(OUTLINES).find((one) => words.includes(one.toLowerCase())) ??
    Object.entries(AKIN).find(([word]) => words.includes(word))?.[1] ??
    (fixed ? (size > 0 ? "Station" : "Module") : null) ??
    BY_SIZE[Math.min(4, Math.max(0, size + 1))]
  );
}

/** A closed path about the origin. With `span`, it is scaled to be that long. */
export function outlineOf(hull: Shape, span?: number): string {
  const numbers = OUTLINES[likeness(hull)].split(" ").map(Number);
  const xs = numbers.filter((_, at) => at % 2 === 0);
  const [stern, bow] = [Math.min(...xs), Math.max(...xs)];
  const scale = span ? span / (bow - stern) : 1;
  const half = (side: number) =>
    xs.map((x, at) => `${(x - (stern + bow) / 2) * scale} ${side * numbers[2 * at + 1] * scale}`);
  return `M${[...half(1), ...half(-1).reverse()].join(" ")}Z`;
}

/** Whether it has no bow, and so is never turned. */
export const isRound = (hull: Shape) => ["Station", "Module"].includes(likeness(hull));

/** A squadron's craft in a wedge that is 1 long, leader first, and how long each is. */
export function wedge(craft: number): { spots: [number, number][]; span: number } {
  const ranks = Math.ceil((Math.sqrt(8 * craft + 1) - 1) / 2);
  const pitch = 1 / ranks;
  const spots = Array.from({ length: ranks }, (_, rank) => {
    const abreast = Math.min(rank + 1, craft - (rank * (rank + 1)) / 2);
    return Array.from({ length: abreast }, (_, file): [number, number] => [
      ((ranks - 1) / 2 - rank) * pitch,
      (file - (abreast - 1) / 2) * pitch * 1.15,
    ]);
  });
  return { spots: spots.flat(), span: 0.95 * pitch };
}

/** A piece's name on a board. A squadron's counts its craft. */
export const pieceName = ({ name, hull }: { name: string; hull: Hull | null }) =>
  hull?.squadron && hull.craft ? `${name} ×${hull.craft}` : name;
