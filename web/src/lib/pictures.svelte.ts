/** The pictures of ships and characters, and the art of places. Each is fetched once. */
import { SvelteMap } from "svelte/reactivity";
import { blobOf } from "./files";
import { ask, type Asking } from "./table";

const RETRY_AFTER = 3000;
const loaded = new SvelteMap<string, string>();
const asked: Record<string, boolean> = {};
let retries = $state(0);

/** A URL to draw it from, once it has come. */
function urlOf(request: Asking<"FetchPicture" | "FetchArt">, type = ""): string | undefined {
  const key = JSON.stringify(request);
  if (loaded.has(key)) return loaded.get(key);
  void retries; // Whatever still draws it asks again after a failure.
  if (asked[key]) return;
  asked[key] = true;
  ask(request).then(
    (data) => loaded.set(key, URL.createObjectURL(blobOf(data, type))),
    () => setTimeout(() => ((asked[key] = false), retries++), RETRY_AFTER),
  );
}

export const pictureAt = (address: string | undefined) =>
  address ? urlOf({ type: "FetchPicture", address }) : undefined;

export const artOf = (kind: string, seed: number) =>
  urlOf({ type: "FetchArt", kind, seed }, "image/svg+xml");
