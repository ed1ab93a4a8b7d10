// Gamepads, which a browser only shows as they stand.

import { report } from "./events.js";

/** @typedef {{ number: number, pad: Gamepad, axes: number[], buttons: boolean[] }} Known */

export class Pads {
  /** By the browser's index, which the next pad may take over. @type {Map<number, Known>} */
  #known = new Map();
  #plugged = 0;

  poll() {
    const pads = connected();
    for (const [index, { number, pad }] of this.#known) {
      if (pads.some((now) => now.index === index && now.id === pad.id)) continue;
      this.#known.delete(index);
      report("unplug", number);
    }
    for (const pad of pads) this.#follow(this.#known.get(pad.index) ?? this.#plug(pad), pad);
  }

  /** @param {Gamepad} pad */
  #plug(pad) {
    const known = { number: this.#plugged++, pad, axes: [], buttons: [] };
    this.#known.set(pad.index, known);
    report("plug", known.number, pad.id, pad.mapping === "standard");
    return known;
  }

  /** @param {Known} known @param {Gamepad} pad */
  #follow(known, pad) {
    const buttons = pad.buttons.map((button) => button.pressed);
    pad.axes.forEach((value, axis) => {
      if (value !== known.axes[axis]) report("axis", known.number, axis, value);
    });
    buttons.forEach((down, button) => {
      if (down !== Boolean(known.buttons[button])) report("button", known.number, button, down);
    });
    Object.assign(known, { pad, axes: [...pad.axes], buttons });
  }

  /** @param {number} number */
  #find(number) {
    return [...this.#known.values()].find((known) => known.number === number);
  }

  /** @param {number} number */
  axes(number) {
    return this.#find(number)?.axes ?? [];
  }

  /** @param {number} number @param {number} duration */
  rumble(number, duration) {
    const strength = { duration, strongMagnitude: 0.4, weakMagnitude: 0.7 };
    this.#find(number)
      ?.pad.vibrationActuator?.playEffect("dual-rumble", strength)
      .catch(() => {});
  }
}

function connected() {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return []; // a page may be barred from them
  }
}
