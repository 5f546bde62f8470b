/** How a track is drawn. A shield and power show what is left, and the others what is marked. */
import type { TrackRow } from "./wire";

export const drains = ({ look }: TrackRow) => look === "shield" || look === "power";
export const lit = (track: TrackRow) =>
  drains(track) ? Math.max(track.boxes - track.marked, 0) : track.marked;
export const tint = ({ look }: TrackRow) =>
  `var(--${{ shield: "shield", heat: "bad", power: "accent", gauge: "even" }[look]})`;
