/** Curves from one piece to another, and where on them missiles are. */
import type { Box } from "../../lib/box";
import type { ZoneBoard } from "../../lib/wire";
import type { Layout } from "./layout";
import { spread } from "./terrain";

type Id = number | null | undefined;

/** Steps across and down, in rem, the shortest first. */
const STEPS = Array.from({ length: 25 }, (_, step) => step - 12);
const NUDGES = STEPS.flatMap((across) => STEPS.map((down) => [across, down * 0.8])).sort(
  (a, b) => Math.hypot(...a) - Math.hypot(...b),
);

/** For boxes whose x and y are their middles. */
const apart = (a: Box, b: Box) =>
  2 * Math.abs(a.x - b.x) >= a.width + b.width || 2 * Math.abs(a.y - b.y) >= a.height + b.height;

export class Arcs {
  #flights?: ({ d: string; x: number; y: number } | null)[];

  constructor(
    private board: ZoneBoard,
    private layout: Layout,
    private rem: number,
  ) {}

  #centre(piece: Id) {
    const box = this.layout.tokens.get(`${piece}`);
    return box && { x: box.x, y: box.y - (this.layout.tight ? 0.5 : 0.8) * this.rem };
  }

  /** A curve from one piece to another, and the point a fraction `at` along it. */
  between(from: Id, to: Id, bow: number, at = 0.5) {
    const [a, b, rem] = [this.#centre(from), this.#centre(to), this.rem];
    if (!b || from === to) return null;
    if (!a) return { d: "", x: b.x + 2.4 * rem, y: b.y - 1.4 * rem };
    const [dx, dy] = [b.x - a.x, b.y - a.y];
    const push = (bow * rem * (dx > 0 || (dx === 0 && dy > 0) ? 1 : -1)) / Math.hypot(dx, dy);
    const c = { x: (a.x + b.x) / 2 + dy * push, y: (a.y + b.y) / 2 - dx * push };
    const along = (p: number, q: number, r: number) =>
      (1 - at) ** 2 * p + 2 * at * (1 - at) * q + at ** 2 * r;
    return {
      d: `M${a.x} ${a.y}Q${c.x} ${c.y} ${b.x} ${b.y}`,
      x: along(a.x, c.x, b.x),
      y: along(a.y, c.y, b.y),
    };
  }

  /** The flight of one of the board's missiles. */
  flight(index: number) {
    return (this.#flights ??= this.#laidOut())[index];
  }

  /** Each missile's label is as near its place on its curve as it can be without covering anything. */
  #laidOut() {
    const { layout, rem } = this;
    const taken = [...layout.tokens.values()].map((box) => ({
      ...box,
      width: Math.min(box.width, 7 * rem),
      height: Math.min(box.height, 6 * rem),
    }));
    // A place's name stands at its foot.
    for (const { box } of spread(this.board.places, layout)) {
      const { x, y, width, height } = box;
      taken.push({ x: x + width / 2, y: y + height - 0.7 * rem, width, height: 1.4 * rem });
    }
    return this.board.missiles.map(({ launcher, target, countdown }, index) => {
      const arc = this.between(launcher, target, 9 + 4 * (index % 4), 0.7 - 0.18 * countdown);
      if (!arc) return null;
      const [width, height] = [5.4 * rem, 1.5 * rem];
      const spots = NUDGES.map(([across, down]) => ({
        x: Math.max(width / 2, Math.min(layout.width - width / 2, arc.x + across * rem)),
        y: Math.max(height / 2, Math.min(layout.height - height / 2, arc.y + down * rem)),
        width,
        height,
      }));
      const spot = spots.find((box) => taken.every((other) => apart(box, other))) ?? spots[0];
      taken.push(spot);
      return { d: arc.d, x: spot.x, y: spot.y };
    });
  }

  /** The middle of every piece, by its id. */
  spots(): Map<number, [number, number]> {
    const { tokens, missiles } = this.board;
    const all = [
      ...tokens.map(({ id }) => ({ id, at: this.#centre(id) })),
      ...missiles.map(({ id }, index) => ({ id, at: this.flight(index) })),
    ];
    return new Map(all.flatMap(({ id, at }) => (at ? [[id, [at.x, at.y]]] : [])));
  }
}
