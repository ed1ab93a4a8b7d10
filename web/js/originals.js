// The baked pictures, fetched when they are first needed. If one cannot be, a banner says so.

import { baked } from "./downloads.js";
import { report } from "./events.js";

const DECODED_KEPT = 24; // a bubble or a button is cut at several sizes in a row
const RETRY_AFTER = 3000; // milliseconds
const BANNER_LASTS = 6000; // milliseconds; it covers buttons, and the host may be gone for good

/** @type {Map<string, Promise<Blob>>} */
const files = new Map();
/** @type {Map<string, Promise<ImageBitmap>>} */
const decoded = new Map();
/** Those that have failed since the link was last good. @type {Set<string>} */
const missing = new Set();
/** @type {ReturnType<typeof setTimeout> | undefined} */
let bannerTimer;

/** @param {string} path */
function decode(path) {
  const file = files.get(path) ?? baked(path);
  const bitmap = decoded.get(path) ?? file.then((blob) => createImageBitmap(blob));
  files.set(path, file);
  decoded.set(path, bitmap);
  if (decoded.size > DECODED_KEPT) decoded.delete([...decoded.keys()][0]);
  return bitmap.catch((error) => {
    files.delete(path);
    decoded.delete(path);
    if (!missing.size) keepTrying(path);
    if (!missing.has(path)) showBanner();
    missing.add(path);
    throw error;
  });
}

function showBanner() {
  Object.assign(byId("banner"), { hidden: false, textContent: wordsFor("download") });
  clearTimeout(bannerTimer);
  bannerTimer = setTimeout(() => (byId("banner").hidden = true), BANNER_LASTS);
}

/** @param {string} path */
async function keepTrying(path) {
  do await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER));
  while (!(await originalsOf([path])));
  missing.clear();
  byId("banner").hidden = true;
  report("window", "TEXTURES_LOST");
}

/** Null if any has failed. @param {string[]} paths */
export function originalsOf(paths) {
  return Promise.all(paths.map(decode)).then(
    (bitmaps) => new Map(paths.map((path, index) => [path, bitmaps[index]])),
    () => null
  );
}
