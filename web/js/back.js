// The browser's Back goes back in the game, and leaves it only from the title.

// Browsers skip entries that a page adds without a gesture, so each gesture lays in a few.
const SPARE = 4;

const depth = () => history.state?.depth ?? 0;

export class BackButton {
  #home = true;
  #depth = depth();
  #address = location.href;
  #unwinding = false;

  /** @param {import("./loop.js").Loop} loop */
  constructor(loop) {
    for (const kind of ["pointerup", "keydown", "click"]) {
      addEventListener(kind, () => this.#settle(SPARE));
    }
    addEventListener("popstate", () => {
      const wentBack = depth() < this.#depth && location.href === this.#address;
      const byPlayer = wentBack && !this.#unwinding;
      [this.#depth, this.#address, this.#unwinding] = [depth(), location.href, false];
      if (location.hash === "" || wentBack) this.#settle(1);
      if (byPlayer) loop.call((game) => game.press("back"));
    });
  }

  /** @param {boolean} home */
  setHome(home) {
    if (home === this.#home && !(home && (depth() || location.hash))) return;
    this.#home = home;
    this.#settle(navigator.userActivation?.isActive ? SPARE : 1);
  }

  /** @param {number} wanted entries, away from the title */
  #settle(wanted) {
    if (this.#unwinding) return;
    if (!this.#home) {
      while (depth() < wanted) history.pushState({ depth: depth() + 1 }, "");
    } else if (depth()) {
      this.#unwinding = true;
      history.go(-depth());
    } else if (location.hash) {
      history.replaceState(null, "", location.pathname + location.search); // the room is left
    }
    [this.#depth, this.#address] = [depth(), location.href];
  }
}
