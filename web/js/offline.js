// Decides what sw.js keeps. The page that opens offline is always one whose files are there.

import { asked } from "./downloads.js";

const IDLE = 30_000; // milliseconds; the rest waits for this or for a run, to leave the link free

/** @param {string} scope @param {Iterable<string>} paths */
async function keep(scope, paths) {
  for (const path of paths) {
    const cache = await caches.open(scope + path.split("/")[0]);
    if (await cache.match(path, { ignoreVary: true })) continue;
    const response = await fetch(path, { priority: "low" });
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    await cache.put(path, response);
  }
}

/** False if the host has a newer one by now. @param {string} scope */
async function keepPage(scope) {
  const response = await fetch(scope);
  const text = await response.clone().text();
  const isThisOne = Object.values(SITE.folders).every((folder) => text.includes(folder));
  if (isThisOne) await (await caches.open(scope)).put(scope, response);
  return isThisOne;
}

/** Each tab holds a lock on the folders that it uses. @param {string} scope */
async function dropOtherVersions(scope) {
  for (const name of await caches.keys()) {
    if (name.startsWith(scope) && /^\w+-[0-9a-f]{12}$/.test(name.slice(scope.length))) {
      await navigator.locks.request(
        name,
        { ifAvailable: true },
        (free) => free && caches.delete(name)
      );
    }
  }
}

/** @param {Promise<unknown>} wanted */
async function keepAll(wanted) {
  await navigator.serviceWorker.register("sw.js");
  const { scope } = await navigator.serviceWorker.ready;
  const { code, python, art, music } = SITE.folders;
  /** @type {Record<string, string[]>} */
  const listed = await (await fetch(`${code}/files.json`)).json();
  const filesOf = (/** @type {string} */ folder) =>
    listed[folder.split("-")[0]].map((file) => `${folder}/${file}`);
  await keep(scope, [...filesOf(code), ...filesOf(python), ...asked]);
  if (!(await caches.match(scope, { cacheName: scope, ignoreVary: true }))) await keepPage(scope);
  document.documentElement.dataset.offline = "title";
  await wanted;
  await keep(scope, [...asked, ...filesOf(art), ...filesOf(music)]);
  if (await keepPage(scope)) await dropOtherVersions(scope);
  document.documentElement.dataset.offline = "all";
}

/** A plain http page has no service worker, and does without. @param {Promise<void>} firstRun */
export function keepForOffline(firstRun) {
  if (!navigator.serviceWorker) return;
  for (const folder of Object.values(SITE.folders)) {
    const name = new URL(folder, location.href).href;
    navigator.locks.request(name, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
  }
  const wanted = Promise.race([firstRun, new Promise((resolve) => setTimeout(resolve, IDLE))]);
  const attempt = () =>
    keepAll(wanted).catch(() => addEventListener("online", attempt, { once: true }));
  attempt();
  if (matchMedia("(display-mode: standalone)").matches) navigator.storage.persist();
}
