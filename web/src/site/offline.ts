/** The site's files, kept for when there is no network. The kept index page pins the version. */
import { site as running, siteOf, type Site } from "./site";

const site = running!;
const HASHED = /^(assets|python)\//;

async function versionIn(response: Response | undefined) {
  const html = response?.ok ? await response.text() : "";
  const found = siteOf(new DOMParser().parseFromString(html, "text/html"));
  return found && { ...found, html };
}

const published = async () => versionIn(await fetch(site.home, { cache: "no-store" }));
const pinned = async () => versionIn(await caches.match(site.home, { cacheName: site.name }));

/** The index page goes last, so a download that fails changes no version. */
async function pin({ files, html }: Site & { html: string }) {
  const cache = await caches.open(site.name);
  const keep = async (file: string) => {
    if (!HASHED.test(file)) await cache.add(new Request(file, { cache: "no-store" }));
    else if (!(await cache.match(file))) await cache.add(file);
  };
  await Promise.all(files.map(keep));
  await cache.put(site.home, new Response(html, { headers: { "Content-Type": "text/html" } }));
}

/** Keeps this version if none is kept yet, and drops the files of those that it has replaced. */
export async function keepOffline() {
  const kept = await pinned();
  if (!kept) {
    await navigator.serviceWorker.register("service.js");
    const now = await published();
    if (now?.version === site.version) await pin(now);
  } else if (kept.version === site.version) {
    const cache = await caches.open(site.name);
    const wanted = new Set(["", ...site.files].map((file) => site.home + file));
    for (const { url } of await cache.keys()) if (!wanted.has(url)) await cache.delete(url);
    await navigator.serviceWorker.register("service.js");
  }
}

export async function canUpdate() {
  const [now, kept] = await Promise.all([published(), pinned()]);
  return !!now && [site, kept ?? site].some(({ version }) => version !== now.version);
}

export async function update() {
  await pin((await published())!);
  location.replace(site.home);
}
