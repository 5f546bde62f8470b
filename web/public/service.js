// A site's service worker. It serves what the page has kept, and knows nothing of versions: the
// page changes those, when the GM says so (src/site/offline.ts).
const home = new URL(self.registration.scope);

addEventListener("install", () => self.skipWaiting());
addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (request.cache === "no-store" || url.searchParams.has("fresh")) return;
  const wanted = url.origin + url.pathname.replace(/index\.html$/, "");
  const kept = caches.match(wanted, { cacheName: `farway ${home.pathname}`, ignoreVary: true });
  event.respondWith(kept.catch(() => null).then((found) => found ?? fetch(request)));
});
