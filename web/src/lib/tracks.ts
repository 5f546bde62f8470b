/** How a track is drawn. */
import type { TrackRow } from "./wire";

export const lit = (track: TrackRow) =>
  track.drains ? Math.max(track.boxes - track.marked, 0) : track.marked;
export const tint = ({ look }: TrackRow) =>
  `var(--${{ shield: "shield", heat: "bad", power: "accent", gauge: "even" }[look]})`;
