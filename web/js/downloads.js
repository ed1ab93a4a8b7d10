// Fetching the site's own files.

const PATIENCE = 90_000; // milliseconds, for a picture or a sound

export class DownloadError extends Error {}

/** The pictures and sounds that have been asked for. @type {Set<string>} */
export const asked = new Set();

/** @param {Promise<Response> | Response} fetched @param {(bytes: number) => void} [onMore] */
export async function readAll(fetched, onMore) {
  try {
    const response = await fetched;
    if (!response.ok || !response.body) throw new Error(response.statusText);
    const reader = response.body.getReader();
    const parts = [];
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      parts.push(part.value);
      onMore?.(part.value.length);
    }
    return new Blob(parts);
  } catch (cause) {
    throw new DownloadError(undefined, { cause });
  }
}

/** @param {string} path as in the checkout, such as sprites/aero/icon.png */
export function baked(path) {
  const url = `${SITE.folders[path.startsWith("music/") ? "music" : "art"]}/${path}`;
  asked.add(url);
  return readAll(fetch(url, { signal: AbortSignal.timeout(PATIENCE) }));
}
