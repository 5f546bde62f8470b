/** Where places and their pictures go among the bands. */
import type { Box } from "../../lib/box";
import type { Landmark } from "../../lib/wire";
import type { Layout } from "./layout";

const lastOf = (place: Landmark) => Math.max(...place.zones);

/** Each place's bands as one box. Places that share a band get lanes, to keep their names apart. */
export function spread(places: Landmark[], { bands }: Layout) {
  const laid: { place: Landmark; box: Box; lane: number }[] = [];
  for (const place of places) {
    const [{ x, y }, end] = [bands[place.zones[0] - 1], bands[lastOf(place) - 1]];
    const shared = laid.filter(
      (one) => one.place.zones[0] <= lastOf(place) && place.zones[0] <= lastOf(one.place),
    );
    let lane = 0;
    while (shared.some((one) => one.lane === lane)) lane++;
    const box = { x, y, width: end.x + end.width - x, height: end.y + end.height - y };
    laid.push({ place, box, lane });
  }
  return laid;
}

/** A body is one picture, above its name. A field is many, in staggered rows that fill the box. */
export function pictures(form: string, { width, height }: Box, stacked: boolean, rem: number) {
  if (form === "body") {
    const radius = stacked ? Math.min(height / 2, 5 * rem) - 2 : Math.min(width * 0.47, height / 4);
    return stacked
      ? [{ x: 2.4 * rem + radius, y: height / 2, radius }]
      : [{ x: width / 2, y: height - radius - 3 * rem, radius }];
  }
  const [across, along] = stacked ? [height, width] : [width, height];
  const radius = Math.max(Math.min(across * 0.56, 9 * rem), 3.5 * rem);
  const [files, ranks] = [across / 1.7, along / 1.45].map((n) => Math.round(n / radius) || 1);
  return Array.from({ length: files * ranks }, (_, n) => {
    const rank = Math.floor(n / files);
    const a = (((n % files) + 0.5 + (rank % 2 ? 0.08 : -0.08)) * across) / files;
    const b = ((rank + 0.5) * along) / ranks;
    return stacked ? { x: b, y: a, radius } : { x: a, y: b, radius };
  });
}
