// The screen's words and controls as real elements, for screen readers, tests and phone keyboards.

import { BackButton } from "./back.js";

/**
 * @typedef {{ role: string, name: string, value: string, box: number[], enabled: boolean,
 *   focused: boolean }} Control
 * @typedef {{ heading: string, lines: string[], controls: Control[], notice: string,
 *   size: number[], language: string, ink: number[], isNew: boolean, isHome: boolean,
 *   byEar: boolean }} Description
 */

const AFTER_A_POINTER = 400; // milliseconds, within which a click is that pointer's own
const SMALLEST_TEXT = 16; // pixels; an iPhone zooms in on a field with less

/** @param {Element} element @param {string} text */
function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {Element} element @param {Record<string, string | false>} attributes */
function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (!value) element.removeAttribute(name);
    else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}

/** Keeps the elements that it can, and so a reader's place. */
function fit(/** @type {Element} */ parent, /** @type {string[]} */ tags) {
  [...parent.children].slice(tags.length).forEach((spare) => spare.remove());
  return tags.map((tag, index) => {
    const old = parent.children[index];
    if (old?.localName === tag) return /** @type {HTMLElement} */ (old);
    const element = document.createElement(tag);
    if (old) old.replaceWith(element);
    else parent.append(element);
    return element;
  });
}

export class Mirror {
  /** Whether the game speaks for itself, so that the page must not. */
  byEar = false;
  #controls = byId("controls");
  #back;
  #lastPointer = -Infinity;
  #byTouch = matchMedia("(pointer: coarse)").matches;
  #composing = false;
  #showing = false;
  /** @type {HTMLElement | undefined} */
  #lit;

  /** @param {import("./loop.js").Loop} loop */
  constructor(loop) {
    this.#back = new BackButton(loop);
    /** @param {string} kind @param {(mirror: any, index: number, event: any) => void} act */
    const on = (kind, act) =>
      this.#controls.addEventListener(kind, (event) => {
        const index = [...this.#controls.children].indexOf(/** @type {Element} */ (event.target));
        if (index >= 0 && !this.#showing) loop.call((game) => act(game.mirror, index, event));
      });
    on("focusin", (mirror, index) => mirror.visit(index));
    on("input", (mirror, index, event) => mirror.set_text(index, event.target.value));
    on("click", (mirror, index, { target, isTrusted }) => {
      const pointed = isTrusted && performance.now() - this.#lastPointer < AFTER_A_POINTER;
      if (target.localName !== "button" || pointed) return;
      if (this.byEar) this.#quietly(() => target.focus({ preventScroll: true }));
      mirror.activate(index);
    });
    for (const kind of ["compositionstart", "compositionend"]) {
      this.#controls.addEventListener(kind, () => (this.#composing = kind === "compositionstart"));
    }
    addEventListener("keydown", () => ((this.#byTouch = false), (this.#lastPointer = -Infinity)));
    addEventListener("pointerup", ({ pointerType, target }) => {
      [this.#byTouch, this.#lastPointer] = [pointerType !== "mouse", performance.now()];
      const typedIn = document.activeElement;
      if (typedIn instanceof HTMLInputElement && target !== typedIn && this.#byTouch)
        typedIn.blur();
    });
  }

  /** The game is not told of the focus that this moves. @param {() => void} change */
  #quietly(change) {
    this.#showing = true;
    change();
    this.#showing = false;
  }

  /** @param {string} json */
  show(json) {
    this.#quietly(() => this.#show(JSON.parse(json)));
  }

  /** @param {Description} screen */
  #show(screen) {
    const switched = screen.byEar !== this.byEar;
    this.byEar = screen.byEar;
    document.documentElement.lang = screen.language;
    document.documentElement.style.setProperty("--ink", `rgb(${screen.ink})`);
    setText(byId("heading"), screen.heading);
    setText(byId("by-ear"), wordsFor("by ear"));
    setAttributes(byId("by-ear"), { "aria-pressed": String(this.byEar) });
    byId("keys").hidden = !this.byEar;
    setAttributes(byId("notice"), { role: !this.byEar && "status" });
    setText(byId("notice"), screen.notice);
    const lines = screen.lines.map(() => "p");
    fit(byId("lines"), lines).forEach((line, index) => setText(line, screen.lines[index]));
    if (screen.isNew) this.#controls.replaceChildren();
    const tags = screen.controls.map(({ role }) => (role === "text field" ? "input" : "button"));
    const elements = fit(this.#controls, tags);
    screen.controls.forEach((control, index) => this.#dress(elements[index], control, screen.size));
    const lit = elements[screen.controls.findIndex(({ focused }) => focused)];
    this.#moveFocus(lit, screen.isNew || switched);
    this.#back.setHome(screen.isHome);
  }

  /** @param {HTMLElement} element @param {Control} control @param {number[]} size */
  #dress(element, { role, name, value, box, enabled, focused }, size) {
    const [left, top, width, height] = box.map((length, at) => `${(100 * length) / size[at % 2]}%`);
    Object.assign(element.style, { left, top, width, height });
    setAttributes(element, { "aria-disabled": !enabled && "true", "data-lit": focused && "true" });
    if (element instanceof HTMLInputElement) {
      const plain = { autocapitalize: "off", autocomplete: "off", autocorrect: "off" };
      setAttributes(element, { "aria-label": name, spellcheck: "false", ...plain });
      const points = (box[3] / size[1]) * byId("game").clientHeight;
      element.style.fontSize = `${Math.max(SMALLEST_TEXT, points * 0.55)}px`;
      if (element.value !== value && !this.#composing) element.value = value;
      return;
    }
    const isChoice = role === "choice";
    setText(element, name);
    setAttributes(element, {
      role: isChoice && "spinbutton",
      "aria-label": isChoice && name,
      "aria-valuetext": isChoice && value,
      "aria-description": !isChoice && value,
    });
  }

  /**
   * A phone's keyboard opens only for a field that is tapped. By ear, the focus rests on an empty
   * application: a screen reader then passes every key on, and has no button to read out again.
   */
  #moveFocus(/** @type {HTMLElement | undefined} */ lit, /** @type {boolean} */ isNew) {
    if (lit === this.#lit && !isNew) return;
    this.#lit = lit;
    if (lit === document.activeElement && !isNew) return;
    const isField = lit instanceof HTMLInputElement;
    const follows = isField ? !this.#byTouch : !this.byEar;
    ((follows && lit) || byId(this.byEar ? "keys" : "game")).focus({ preventScroll: true });
    if (isField && !this.#byTouch) lit.select();
  }
}
