/** What the layers of the chart need to know of a piece. */
import type { Craft, Destination, VectorBoard } from "../../lib/wire";
import { apart, clamp, mix, plus, toward, ZERO, type XY } from "./arrows";

/** A mark of where a ship was last seen shares that ship's id. */
export const keyOf = (craft: Craft) =>
  craft.kind === "last_seen" ? `was ${craft.id}` : `${craft.id}`;
export const isOrdnance = (craft: Craft) => craft.kind === "missile" || craft.kind === "torpedo";
export const isShip = (craft: Craft) => craft.kind === "ship" || craft.kind === "blip";
export const flies = (craft: Craft) => !isOrdnance(craft) && craft.kind !== "last_seen";
export const tipOf = (craft: Craft): XY => plus(craft.position, craft.velocity);
/** Where it will be if it coasts. */
export const landingOf = (craft: Craft): XY => craft.fall.at(-1) ?? tipOf(craft);
/** Its last few moves, as one line. */
export const trailOf = ({ wake, trail, position }: Craft, moves: number): XY[] =>
  wake.length ? wake.slice(-moves).flat() : [...trail.slice(-moves), position];
/** In rem. */
export const radiusOf = (craft: Craft) =>
  isOrdnance(craft) || craft.kind === "sensor"
    ? 0.45
    : craft.host !== null
      ? 0.55
      : clamp(0.85 + 0.13 * (craft.hull?.squadron ? 1 : craft.size), 0.6, 1.35);

/** In rem: how far from a host its parts stand. */
const ringOf = (parts: number) => Math.max(2.7, 0.36 * parts);

/** The pieces with each part moved out to a ring round its host, where it can be seen and tapped. */
export function mounted(craft: Craft[], unitsToARem: number): Craft[] {
  return craft.map((part) => {
    const host = part.kind === "ship" ? found(craft, part.host) : undefined;
    if (!host) return part;
    const parts = craft.filter((other) => other.host === host.id);
    const way = 45 + (360 * parts.indexOf(part)) / parts.length;
    const position = plus(host.position, toward(way, ringOf(parts.length) * unitsToARem));
    const still = { velocity: ZERO, burn: ZERO, plotted: null, trail: [], wake: [], fall: [] };
    return { ...part, ...still, position };
  });
}

export const found = (craft: Craft[], id: number | null | undefined) =>
  craft.find((one) => one.id === id && one.kind !== "last_seen");

export const cornersOf = ({ position, radius }: Destination): XY[] => [
  plus(position, [radius, radius]),
  plus(position, [-radius, -radius]),
];

/** What the camera follows, and what it shows too if there is room. */
export function subjects(
  { craft, places }: VectorBoard,
  landscaping: boolean,
): { action: XY[]; scenery: XY[] } {
  const spots = (one: Craft) => [one.position, tipOf(one), landingOf(one)];
  const followed = (one: Craft) => isShip(one) || (flies(one) && one.note === "");
  // A body that ships are fighting round is part of the action, as is any place being arranged.
  const near = places.filter(
    ({ solid, position, radius }) =>
      landscaping ||
      (solid && craft.some((one) => followed(one) && apart(one.position, position) < 4 * radius)),
  );
  return {
    action: [...craft.filter(followed).flatMap(spots), ...near.flatMap(cornersOf)],
    scenery: [
      ...places.flatMap(cornersOf),
      ...craft.filter((one) => !followed(one)).map((one) => one.position),
    ],
  };
}

/** The first part of a move, by time. */
function partOf(leg: XY[], t: number): XY[] {
  const along = t * (leg.length - 1);
  const passed = Math.floor(along);
  return [...leg.slice(0, passed + 1), mix(leg[passed], leg[passed + 1], along - passed)];
}

/** The pieces part of the way through a move. */
export const move = (from: Craft[], to: Craft[]) => {
  const before = new Map(from.map((one) => [keyOf(one), one]));
  return (t: number) =>
    to.map((one) => {
      const was = before.get(keyOf(one)) ?? one;
      const [position, velocity] = [
        mix(was.position, one.position, t),
        mix(was.velocity, one.velocity, t),
      ];
      const leg = one.wake.at(-1);
      if (!leg || t === 1 || apart(leg[0], was.position)) return { ...one, position, velocity };
      const flown = partOf(leg, t);
      const wake = [...one.wake.slice(0, -1), flown];
      return { ...one, position: flown[flown.length - 1], velocity, wake, fall: [] };
    });
};
