// Speech, as live regions for the player's screen reader to read out.

const KEPT = 10_000; // milliseconds, after which a reader has surely taken the words

export class Voice {
  /** @type {{ text: string, language: string }[]} */
  #waiting = [];
  #cuttingIn = false;
  #padded = false;

  /** @param {string} text @param {string} language @param {boolean} cuttingIn */
  say(text, language, cuttingIn) {
    if (!this.#waiting.length) queueMicrotask(() => this.#write());
    if (cuttingIn) [this.#waiting, this.#cuttingIn] = [[], true];
    this.#waiting.push({ text, language });
  }

  /** A frame's sayings are one change, since a reader may keep only the last of several. */
  #write() {
    const [atOnce, inTurn] = [byId("said-at-once"), byId("said-in-turn")];
    const line = document.createElement("p");
    // Some readers pass over words that are the same as the last.
    this.#padded = !this.#padded;
    const gap = this.#padded ? "\u00a0 " : " ";
    for (const { text, language } of this.#waiting) {
      const part = { lang: language, textContent: text + gap };
      line.append(Object.assign(document.createElement("span"), part));
    }
    if (this.#cuttingIn) {
      inTurn.replaceChildren();
      atOnce.replaceChildren(line);
    } else inTurn.append(line);
    setTimeout(() => line.remove(), KEPT);
    [this.#waiting, this.#cuttingIn] = [[], false];
  }
}
