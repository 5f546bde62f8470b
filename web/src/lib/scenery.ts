/** What both Fate boards know of a place. The server draws its picture. */
import type { Destination } from "./wire";

export type Scenery = Omit<Destination, "position" | "radius" | "solid" | "well">;
export type Kind = NonNullable<Scenery["kind"]>;

/** A body is a ball, a field is flown through, and a structure is small whatever its radius. */
export const KINDS: Record<Kind, "body" | "field" | "structure"> = {
  planet: "body",
  moon: "body",
  asteroids: "field",
  debris: "field",
  nebula: "field",
  station: "structure",
  gate: "structure",
};

/** How far a picture reaches from its middle, in radii of its place. */
export const BLEED = 1.3;

/** Given to a board whose places can be dragged. They are known by their index. */
export interface Landscaping {
  readonly chosen: number | null;
  choose(place: number): void;
  /** `keys` are a scenario's, such as `{ radius: 4 }`. Resolves once the board shows the result. */
  change(place: number, keys: Record<string, unknown>): Promise<unknown>;
}
