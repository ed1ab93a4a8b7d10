// Filling the screen, and keeping it awake.

export class WholeScreen {
  canFill = Boolean(document.fullscreenEnabled);
  #full = false;
  #awake = false;
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  #lock;

  /** @param {import("./loop.js").Loop} loop */
  constructor(loop) {
    // An option that was saved has to wait for the first gesture.
    for (const kind of ["pointerup", "keydown"]) {
      addEventListener(kind, () => this.#full && this.setFull(true));
    }
    document.addEventListener("fullscreenchange", () => {
      if (this.#full && !document.fullscreenElement) loop.call((game) => game.leave_fullscreen());
    });
    document.addEventListener("visibilitychange", () => this.keepAwake(this.#awake));
  }

  /** @param {boolean} full */
  setFull(full) {
    this.#full = full;
    if (!this.canFill || full === Boolean(document.fullscreenElement)) return;
    (full ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(
      () => {}
    );
  }

  /** @param {boolean} awake */
  keepAwake(awake) {
    this.#awake = awake;
    this.#lock?.then((lock) => lock?.release());
    this.#lock = awake ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
  }
}
