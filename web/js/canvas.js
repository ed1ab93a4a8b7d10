// Textures and painting. A paint waits for its pictures, so a slow link never shows half a screen.

import { report } from "./events.js";
import { originalsOf } from "./originals.js";
import { css, filesOf, make } from "./recipes.js";

/**
 * @typedef {[number, number, number, number]} Box
 * @typedef {[Box, number, [number, number] | null]} Turn
 * @typedef {[Box | null, number, Turn | null, number[] | null]} Style
 * @typedef {[number | null, Box, Style | null]} Draw
 * @typedef {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} Context
 */

const DENSEST = 2; // pixels a point

export class Canvas {
  #element = /** @type {HTMLCanvasElement} */ (byId("picture"));
  #context = /** @type {Context} */ (this.#element.getContext("2d", { alpha: false }));
  /** One whose download has failed is not here. @type {Map<number | null, any>} */
  #textures = new Map();
  /** @type {Set<number | null>} */
  #coming = new Set();
  /** @type {[string, number, any][]} */
  #queue = [];
  #pixels = [1, 1];
  #onPicture = () => {};
  /** @type {Promise<void>} */
  firstPicture = new Promise((resolve) => (this.#onPicture = resolve));

  constructor() {
    const resized = () => report("window", "RESIZED");
    new ResizeObserver(resized).observe(byId("game"));
    addEventListener("resize", resized); // as when only the density changes
    this.#element.addEventListener("contextrestored", () => report("window", "TEXTURES_LOST"));
  }

  get waiting() {
    return this.#queue.length > 0;
  }

  /** @param {number} [width] @param {number} [height] */
  open(width, height) {
    byId("game").style.cssText = width ? `width: ${width}px; height: ${height}px` : "";
  }

  points() {
    const { clientWidth, clientHeight } = byId("game");
    return [Math.max(1, clientWidth), Math.max(1, clientHeight)];
  }

  /** The canvas takes this size with its next picture, so that it is never seen empty. */
  measure() {
    const density = Math.min(DENSEST, devicePixelRatio);
    return (this.#pixels = this.points().map((side) => Math.round(side * density)));
  }

  pixels() {
    const [width, height] = this.#pixels;
    return this.#context.getImageData(0, 0, width, height);
  }

  /** @param {string} commands */
  run(commands) {
    for (const command of JSON.parse(commands)) {
      if (command[0] === "texture") this.#make(command[1], command[2]);
      else this.#queue.push(command);
    }
    this.#goOn();
  }

  /** @param {number} number @param {import("./recipes.js").Recipe} recipe */
  async #make(number, recipe) {
    const files = filesOf(recipe);
    if (!files.length) {
      this.#textures.set(number, make(recipe, new Map()));
      return;
    }
    this.#coming.add(number);
    try {
      const originals = await originalsOf(files);
      if (originals && this.#coming.has(number))
        this.#textures.set(number, make(recipe, originals));
      this.#coming.delete(number);
      this.#goOn();
    } catch (error) {
      stopWith("crash", error);
    }
  }

  #goOn() {
    for (; this.waiting; this.#queue.shift()) {
      const [kind, number, details] = this.#queue[0];
      if (kind === "target")
        this.#textures.set(number, new OffscreenCanvas(details[0], details[1]));
      else if (kind === "free") this.#free(number);
      else if (details.some((/** @type {Draw} */ draw) => this.#coming.has(draw[0]))) break;
      else this.#paint(number, details);
    }
    if (byId("spinner").hidden === this.waiting) byId("spinner").hidden = !this.waiting;
  }

  /** An iPhone counts a canvas's memory until it is emptied. @param {number} number */
  #free(number) {
    const texture = this.#textures.get(number);
    if (texture instanceof OffscreenCanvas) texture.width = texture.height = 0;
    else texture?.close();
    this.#textures.delete(number);
    this.#coming.delete(number);
  }

  /** @param {number | null} target @param {Draw[]} draws */
  #paint(target, draws) {
    const [element, [width, height]] = [this.#element, this.#pixels];
    if (!target && (element.width !== width || element.height !== height)) {
      Object.assign(element, { width, height });
    }
    const context = target
      ? this.#textures.get(target).getContext("2d", { alpha: false })
      : this.#context;
    for (const [number, box, style] of draws) {
      const texture = this.#textures.get(number);
      if (style) drawStyled(context, texture, box, style);
      else if (texture) context.drawImage(texture, box[0], box[1]);
    }
    if (!target) this.#onPicture();
  }
}

/** @param {Context} context @param {any} texture @param {Box} box @param {Style} style */
function drawStyled(context, texture, box, [part, alpha, turn, fill]) {
  if (fill) {
    context.fillStyle = css(fill);
    context.fillRect(...box);
  } else if (texture) {
    context.globalAlpha = Math.max(0, alpha / 255);
    if (turn) {
      const [[x, y, width, height], degrees, pivot] = turn;
      const [across, down] = pivot ?? [width / 2, height / 2];
      context.translate(x + across, y + down);
      context.rotate((degrees * Math.PI) / 180);
      box = [-across, -down, width, height];
    }
    if (part) context.drawImage(texture, ...part, ...box);
    else context.drawImage(texture, ...box);
    if (turn) context.resetTransform();
    context.globalAlpha = 1;
  }
}
