// The keyboard, the mouse and fingers.

import { report } from "./events.js";

const WHEEL_STEP = 60; // pixels
const RIGHT_BUTTON = 2;
const FOR_THE_GAME_IN_A_FIELD = ["ArrowUp", "ArrowDown", "Enter", "Escape"];
const FOR_THE_EAR = ["F1", "F8"];

/** @param {KeyboardEvent} event */
function isTheGames({ target, key, ctrlKey, metaKey, shiftKey, isComposing, keyCode }) {
  if (!byId("cover").hidden || isComposing || keyCode === 229) return false;
  if (FOR_THE_EAR.includes(key)) return true;
  if (target instanceof HTMLInputElement) return FOR_THE_GAME_IN_A_FIELD.includes(key);
  if (key === "Tab" || /^F\d/.test(key)) return false;
  if (((ctrlKey || metaKey) && key.toLowerCase() === "v") || (shiftKey && key === "Insert")) {
    return false;
  }
  // A control that Tab has reached in a match, where the game itself has no focus to give.
  const tabbedTo = target instanceof HTMLButtonElement && !target.hasAttribute("data-lit");
  return !(tabbedTo && (key === "Enter" || key === " "));
}

/** @param {KeyboardEvent} event */
function modifiers({ shiftKey, ctrlKey, metaKey, altKey }) {
  const held = { shift: shiftKey, ctrl: ctrlKey, command: metaKey, "left alt": altKey };
  return Object.entries(held).flatMap(([name, on]) => (on ? [name] : []));
}

export class Input {
  typing = false;
  byTouch = matchMedia("(pointer: coarse)").matches;
  /** The keys that are down, each with its meaning then. @type {Map<string, string>} */
  #down = new Map();
  #wheel = 0;

  /** @param {import("./loop.js").Loop} loop */
  constructor(loop) {
    this.loop = loop;
    const game = byId("game");
    addEventListener("keydown", (event) => this.#keyDown(event));
    addEventListener("keyup", (event) => this.#keyUp(event.code) && event.preventDefault());
    addEventListener("blur", () => [...this.#down.keys()].forEach((code) => this.#keyUp(code)));
    game.addEventListener("pointerdown", (event) => this.#point("press", event));
    game.addEventListener("pointermove", (event) => this.#point("move", event));
    game.addEventListener("pointerup", (event) => this.#point("release", event));
    game.addEventListener("pointercancel", (event) => this.#point("release", event));
    game.addEventListener("wheel", (event) => this.#turn(event), { passive: false });
    // No right click, long press or double tap is meant for the browser.
    for (const kind of ["contextmenu", "mousedown", "touchend", "gesturestart"]) {
      game.addEventListener(kind, (event) => {
        if (event.cancelable && !(event.target instanceof HTMLInputElement)) event.preventDefault();
      });
    }
    this.#readLayout().catch(() => {}); // few browsers tell
  }

  /** @param {number} milliseconds */
  vibrate(milliseconds) {
    navigator.vibrate?.(milliseconds);
  }

  async #readLayout() {
    const layout = await /** @type {any} */ (navigator).keyboard.getLayoutMap();
    for (const [code, key] of layout) report("label", code, key);
    report("window", "KEYS_RELABELLED");
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    if (!isTheGames(event)) return;
    if (!(event.ctrlKey || event.metaKey || event.altKey)) event.preventDefault();
    if (event.repeat && !this.typing) return;
    if (this.byTouch && event.key === "Enter" && event.target instanceof HTMLInputElement) {
      this.loop.call((game) => game.press("fire")); // this keyboard goes away with the field
      return;
    }
    this.#down.set(event.code, event.key);
    report("key", event.code, event.key, true, modifiers(event));
    this.loop.hear();
  }

  /** Whether the game had it. @param {string} code */
  #keyUp(code) {
    if (this.#down.has(code)) report("key", code, this.#down.get(code), false, []);
    return this.#down.delete(code);
  }

  /** @param {string} phase @param {PointerEvent} event */
  #point(phase, event) {
    const [game, isMouse] = [byId("game"), event.pointerType === "mouse"];
    if (event.target instanceof HTMLInputElement) return;
    if (isMouse && phase === "press" && event.button === RIGHT_BUTTON) report("right click");
    if (event.button > 0) return;
    if (phase === "press" && event.isTrusted) game.setPointerCapture(event.pointerId);
    const { left, top, width, height } = game.getBoundingClientRect();
    // A touch that the system has taken ends below the picture, where it fires nothing.
    const y = event.type === "pointercancel" ? 2 : (event.clientY - top) / height;
    report("pointer", phase, (event.clientX - left) / width, y, isMouse ? null : event.pointerId);
    if (phase === "release") this.loop.hear();
  }

  /** @param {WheelEvent} event */
  #turn(event) {
    if (event.ctrlKey) return; // which zooms, on purpose
    event.preventDefault();
    this.#wheel += (event.deltaY + event.deltaX) * (event.deltaMode ? WHEEL_STEP : 1);
    if (Math.abs(this.#wheel) >= WHEEL_STEP) {
      report("wheel", Math.sign(this.#wheel));
      this.#wheel = 0;
    }
  }
}
