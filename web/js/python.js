// Loads Pyodide and the game's files, and shows how far it has got.

import { DownloadError, readAll } from "./downloads.js";

/** @typedef {import("pyodide").PyodideAPI} Python */

const DOWNLOADING = 0.9; // of the bar; the rest is Python starting
let fetched = 0;

/** @param {number} bytes */
function count(bytes) {
  fetched += bytes;
  byId("progress").setAttribute("value", `${DOWNLOADING * Math.min(1, fetched / SITE.weight)}`);
}

/**
 * Pyodide only logs it if its WebAssembly fails, and then waits for ever.
 * @returns {Promise<never>}
 */
function watchWebAssembly() {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((_never, fail) => {
    WebAssembly.instantiateStreaming = async (source, imports) => {
      WebAssembly.instantiateStreaming = instantiate;
      const response = Promise.resolve(source);
      const copy = response.then((original) => original.clone());
      const whole = readAll(copy, count);
      whole.catch(fail);
      try {
        return await instantiate(response, imports);
      } catch {
        // A host may send it as the wrong type.
        const made = WebAssembly.instantiate(await (await whole).arrayBuffer(), imports);
        made.catch(fail);
        return made;
      }
    };
  });
}

/** A line of JSON with each file's path and length, and then the files. */
async function unpack(/** @type {Python} */ python, /** @type {Blob} */ bundle) {
  const bytes = new Uint8Array(await bundle.arrayBuffer());
  let at = bytes.indexOf(10) + 1;
  for (const [name, length] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)))) {
    const path = `/site/${name}`;
    python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    python.FS.writeFile(path, bytes.subarray(at, (at += length)));
  }
}

/** @param {string} url */
function script(url) {
  return import(url).catch((error) => {
    throw error instanceof SyntaxError ? error : new DownloadError();
  });
}

async function start() {
  const indexURL = new URL(`${SITE.folders.python}/`, location.href).href;
  const download = (/** @type {string} */ url) => readAll(fetch(url), count);
  const runtime = Promise.all([
    script(`${indexURL}pyodide.js`),
    script(`${indexURL}asm.js`),
    download(`${indexURL}standard.bin`),
  ]).then(([{ loadPyodide }, asm, standardLibrary]) =>
    loadPyodide({
      indexURL,
      createPyodideModule: asm.default,
      stdLibURL: URL.createObjectURL(standardLibrary),
      lockFileContents: SITE.lock,
    })
  );
  /** @type {[Python, ...Blob[]]} */
  const [python, ...bundles] = await Promise.all([
    runtime,
    download(`${indexURL}libraries.bin`),
    download(`${SITE.folders.code}/game.bin`),
  ]);
  for (const bundle of bundles) await unpack(python, bundle);
  // A launch does without collecting garbage.
  python.runPython("import gc, sys; gc.disable(); sys.path.insert(0, '/site')");
  return python;
}

export function startPython() {
  return Promise.race([watchWebAssembly(), start()]);
}
