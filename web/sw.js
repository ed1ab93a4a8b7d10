// Answers from the cache when it can. It knows no version: js/offline.js decides what is kept.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
const PATIENCE = 3000; // milliseconds, for a newer page

/** The newest page, or else the last one whose files were kept. @param {Request} request */
async function page(request) {
  const kept = await caches.match(SCOPE, { cacheName: SCOPE, ignoreVary: true });
  if (!kept) return fetch(request);
  const newest = fetch(request.url, { cache: "no-cache", redirect: "manual" }).then(
    (response) => (response.ok ? response : kept),
    () => kept
  );
  return Promise.race([newest, new Promise((resolve) => setTimeout(resolve, PATIENCE, kept))]);
}

/** A folder's files never change. @param {FetchEvent} event @param {string} folder */
async function file(event, folder) {
  const cache = await caches.open(SCOPE + folder);
  const kept = await cache.match(event.request, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(event.request);
  if (response.ok) event.waitUntil(cache.put(event.request, response.clone()).catch(() => {}));
  return response;
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (!request.url.startsWith(SCOPE)) return;
  const path = request.url.slice(SCOPE.length).split(/[?#]/)[0];
  const folder = path.match(/^(\w+-[0-9a-f]{12})\//)?.[1];
  if (folder) event.respondWith(file(event, folder).catch(() => fetch(request)));
  else if (path === "" || path === "index.html") event.respondWith(page(request));
});
