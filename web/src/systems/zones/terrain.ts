/** Where places and their pictures go among the bands. */
import type { Box } from "../../lib/box";
import type { Landmark } from "../../lib/wire";
import type { Layout } from "./layout";

/** A place in a row is one box over its bands. On a map it has a box in each of its zones.
 * Places that share a zone get lanes, to keep their names apart. */
export function spread(places: Landmark[], { bands, under }: Layout) {
  const laid: { place: Landmark; index: number; zones: number[]; box: Box; lane: number }[] = [];
  for (const [index, place] of places.entries()) {
    for (const zones of under ? place.zones.map((zone) => [zone]) : [place.zones]) {
      const [{ x, y }, end] = [bands[zones[0] - 1], bands[Math.max(...zones) - 1]];
      const shared = laid.filter((other) => other.zones.some((zone) => zones.includes(zone)));
      let lane = 0;
      while (shared.some((other) => other.lane === lane)) lane++;
      const box = { x, y, width: end.x + end.width - x, height: end.y + end.height - y };
      laid.push({ place, index, zones, box, lane });
    }
  }
  return laid;
}

/** In a zone of a map, a field fills it, and anything else rises from its corner. */
export function picturesOnAMap(form: string, { width, height }: Box) {
  if (form === "field")
    return [{ x: width / 2, y: height / 2, radius: Math.hypot(width, height) / 2.1 }];
  const radius = form === "body" ? Math.min(width, height) / 2 : Math.min(width / 7, height / 3);
  const inset = radius * (form === "body" ? 0.7 : 1.1);
  return [{ x: width - inset, y: height - inset, radius }];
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
