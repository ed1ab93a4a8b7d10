// Calls the game for each frame, and tells it when the tab comes and goes.

import { hasEvents, report } from "./events.js";

const HIDDEN_FRAME = 200; // milliseconds; a room still needs answers from a hidden tab
const EARLY = 8; // milliseconds by which a rest may end before it is due

export class Loop {
  /** bubble_pop.page.game.Game @type {any} */
  #game;
  /** @type {((game: any) => void)[]} */
  #beforeStart = [];
  #last = 0;
  #restUntil = 0;
  #ended = false;

  /** @param {import("./canvas.js").Canvas} canvas @param {import("./pads.js").Pads} pads */
  constructor(canvas, pads) {
    this.canvas = canvas;
    this.pads = pads;
    addEventListener("blur", () => this.#tell("UNFOCUSED"));
    addEventListener("focus", () => this.#tell("FOCUSED"));
    addEventListener("hashchange", () => this.#followLink());
    addEventListener("pagehide", () => this.#hide());
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.#hide();
      else this.#tell("SHOWN", "FOCUSED");
    });
  }

  /** Called when the tab may be about to die, after the game has saved. */
  onHide = () => {};

  /** Every call into Python goes through here. @param {(game: any) => void} step */
  call(step) {
    if (!this.#game) this.#beforeStart.push(step);
    if (!this.#game || this.#ended || stopped) return;
    this.#restUntil = 0;
    try {
      step(this.#game);
    } catch (error) {
      console.error(error);
      stopWith("crash", error);
    }
  }

  hear() {
    this.call((game) => game.hear());
  }

  /** @param {string[]} changes */
  #tell(...changes) {
    for (const change of changes) report("window", change);
  }

  #hide() {
    this.#tell("UNFOCUSED", "HIDDEN");
    this.hear();
    this.call((game) => game.save());
    this.onHide();
  }

  #followLink() {
    const { hash, href } = location;
    if (hash.startsWith("#join=")) this.call((game) => game.follow_link(href));
    else if (/^#(challenge|level)=/.test(hash)) this.call((game) => game.open_code(hash));
  }

  /** It resolves once there is a picture. @param {any} game */
  start(game) {
    this.#game = game;
    for (const step of this.#beforeStart) this.call(step);
    this.#followLink();
    this.#last = performance.now();
    const each = (/** @type {number} */ now) => {
      this.#frame(now);
      if (!this.#ended && !stopped) requestAnimationFrame(each);
    };
    each(this.#last);
    setInterval(() => document.hidden && this.#frame(performance.now()), HIDDEN_FRAME);
    return this.canvas.firstPicture;
  }

  /** @param {number} now */
  #frame(now) {
    this.pads.poll();
    if (this.canvas.waiting) this.#last = now; // the game waits for its pictures
    if (this.canvas.waiting || (now < this.#restUntil && !hasEvents())) return;
    const seconds = Math.max(0, now - this.#last) / 1000;
    this.#last = Math.max(now, this.#last);
    this.call((game) => {
      const rest = game.frame(seconds);
      this.#ended = rest < 0;
      this.#restUntil = now + rest * 1000 - EARLY;
    });
  }
}
