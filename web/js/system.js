// Languages, the clipboard, and files in and out.

import { report } from "./events.js";

const LARGEST_FILE = 32 * 2 ** 20; // one byte more is enough for the game to refuse it
const OPENED = "/tmp/opened";
const LINK_LASTS = 60_000; // milliseconds

export class System {
  #chooser = Object.assign(document.createElement("input"), { type: "file" });

  /** @param {any} FS Emscripten's file system */
  constructor(FS) {
    this.FS = FS;
    FS.mkdirTree(OPENED);
    this.#chooser.onchange = () => this.#open(this.#chooser.files?.[0]);
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      this.#open(event.dataTransfer?.files[0]);
    });
  }

  languages() {
    return navigator.languages;
  }

  /** The old way also works on a plain http page, and says at once whether it has. */
  copy(/** @type {string} */ text) {
    const give = (/** @type {ClipboardEvent} */ event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    // Safari copies only when something is selected.
    const selected = Object.assign(document.createElement("p"), { textContent: "." });
    selected.style.cssText = "position: fixed; opacity: 0; -webkit-user-select: text";
    document.body.append(selected);
    getSelection()?.selectAllChildren(selected);
    addEventListener("copy", give);
    const done = document.execCommand("copy");
    removeEventListener("copy", give);
    selected.remove();
    return done;
  }

  /** @param {string} question */
  ask(question) {
    return prompt(question) ?? "";
  }

  /** @param {string} name @param {Uint8Array<ArrayBuffer>} data */
  offerFile(name, data) {
    const href = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), LINK_LASTS);
  }

  showLicences() {
    open("licences.html", "_blank", "noopener");
  }

  askForFile() {
    this.#chooser.value = "";
    this.#chooser.click();
  }

  /** One that cannot be read, such as a folder, is left for the game to find missing. */
  async #open(/** @type {File | undefined} */ file) {
    if (!file) return;
    const path = `${OPENED}/${file.name}`;
    try {
      this.FS.writeFile(path, new Uint8Array(await file.slice(0, LARGEST_FILE + 1).arrayBuffer()));
    } catch (error) {
      console.warn(error);
    }
    report("file", path);
  }
}
