// Carries out the recipes of backend/browser/: a step, a size, its ingredients and its details.

/**
 * @typedef {[string, number, number, any[], ...any[]]} Recipe
 * @typedef {OffscreenCanvasRenderingContext2D} Pen
 * @typedef {ImageBitmap | OffscreenCanvas} Picture
 * @typedef {import("./canvas.js").Box} Box
 */

const FROST_BLUR = 2; // pixels
const WHITE = [255, 255, 255];

/** @param {number[]} color */
export function css([red, green, blue, alpha = 255]) {
  return `rgb(${red} ${green} ${blue} / ${alpha / 255})`;
}

/** In main memory: these are small, and some are read back. */
function blankPen(/** @type {number} */ width, /** @type {number} */ height) {
  const canvas = new OffscreenCanvas(Math.max(1, width), Math.max(1, height));
  const pen = /** @type {Pen} */ (canvas.getContext("2d", { willReadFrequently: true }));
  pen.textRendering = "geometricPrecision"; // or small letters crowd each other
  return pen;
}

/** @type {Pen | undefined} */
let ruler;

/** @param {string} text @param {string} font */
export function measure(text, font) {
  ruler ??= blankPen(1, 1);
  ruler.font = font;
  return ruler.measureText(text).width;
}

/** By halves, since a browser looks at only four pixels for each one that it draws. */
function drawScaled(
  /** @type {Pen} */ pen,
  /** @type {Picture} */ picture,
  /** @type {Box} */ part,
  /** @type {Box} */ box
) {
  while (part[2] > 2 * box[2] || part[3] > 2 * box[3]) {
    const [width, height] = [2, 3].map((at) =>
      Math.ceil(part[at] / (part[at] > 2 * box[at] ? 2 : 1))
    );
    const half = blankPen(width, height);
    half.drawImage(picture, ...part, 0, 0, width, height);
    [picture, part] = [half.canvas, [0, 0, width, height]];
  }
  pen.drawImage(picture, ...part, ...box);
}

/** @param {Pen} pen @param {Picture} picture @param {(data: Uint8ClampedArray, at: number) => void} change */
function eachPixel(pen, picture, change) {
  pen.drawImage(picture, 0, 0);
  const image = pen.getImageData(0, 0, picture.width, picture.height);
  const { data } = image;
  for (let at = 0; at < data.length; at += 4) change(data, at);
  pen.putImageData(image, 0, 0);
}

/** @param {Pen} pen @param {number[]} color @param {(path: Path2D) => void} trace */
function fill(pen, color, trace) {
  const path = new Path2D();
  trace(path);
  pen.fillStyle = css(color);
  pen.fill(path, "evenodd");
}

/** @type {Record<string, (pen: Pen, size: number[], of: Picture[], ...details: any[]) => void>} */
const STEPS = {
  blank(pen, [width, height], _of, color) {
    fill(pen, color, (path) => path.rect(0, 0, width, height));
  },

  layers(pen, _size, layers, ...corners) {
    corners.forEach(([x, y], index) => pen.drawImage(layers[index], x, y));
  },

  scaled(pen, [width, height], [picture], part) {
    drawScaled(pen, picture, part, [0, 0, width, height]);
  },

  stretched(pen, [width, height], [picture], edge, flatMiddle) {
    const thirds = (/** @type {number} */ length) => [
      [0, edge],
      [edge, length - 2 * edge],
      [length - edge, edge],
    ];
    thirds(width).forEach(([x, across], column) => {
      thirds(height).forEach(([y, down], row) => {
        const [left, wide] = thirds(picture.width)[column];
        const [top, tall] = thirds(picture.height)[row];
        /** @type {Box} */
        const part =
          flatMiddle && row === 1 && column === 1
            ? [picture.width >> 1, picture.height >> 1, 1, 1]
            : [left, top, Math.max(1, wide), Math.max(1, tall)];
        // Cut out first, or stretching would smear its neighbours into it.
        const cut = blankPen(part[2], part[3]);
        cut.drawImage(picture, -part[0], -part[1]);
        if (across && down)
          drawScaled(pen, cut.canvas, [0, 0, part[2], part[3]], [x, y, across, down]);
      });
    });
  },

  tinted(pen, _size, [picture], color) {
    eachPixel(pen, picture, (data, at) => {
      for (let part = 0; part < 3; part++) data[at + part] *= color[part] / 255;
    });
  },

  greyed(pen, _size, [picture]) {
    eachPixel(pen, picture, (data, at) => {
      const grey = (0.299 * data[at] + 0.587 * data[at + 1] + 0.114 * data[at + 2]) * (150 / 255);
      data.set([grey + 56, grey + 54, grey + 66], at);
    });
  },

  hollowed(pen, [width, height], [picture]) {
    eachPixel(pen, picture, (data, at) => {
      const across = (2 * ((at / 4) % width)) / (width - 1) - 1;
      const down = (2 * Math.floor(at / 4 / width)) / (height - 1) - 1;
      data[at + 3] *= Math.min(1, 0.2 + 2.2 * Math.hypot(across, down) ** 3);
    });
  },

  /** WebKit has no filter here, so the blur is the mean of shifted copies. */
  frosted(pen, size, [picture], mist) {
    let count = 0;
    pen.drawImage(picture, 0, 0);
    for (let x = -FROST_BLUR; x <= FROST_BLUR; x++) {
      for (let y = -FROST_BLUR; y <= FROST_BLUR; y++) {
        pen.globalAlpha = 1 / ++count;
        pen.drawImage(picture, x, y);
      }
    }
    pen.globalAlpha = 1;
    STEPS.blank(pen, size, [], mist);
  },

  disc(pen, [size], _of, color, rim, rimWidth) {
    const circle = (/** @type {Path2D} */ path, /** @type {number} */ radius) => {
      path.moveTo(size / 2 + radius, size / 2);
      path.arc(size / 2, size / 2, radius, 0, 2 * Math.PI);
    };
    const inner = Math.max(0, size / 2 - rimWidth);
    fill(pen, rim, (path) => [size / 2, inner].forEach((radius) => circle(path, radius)));
    pen.globalCompositeOperation = "lighter"; // so that no seam shows between the two
    fill(pen, color, (path) => circle(path, inner));
  },

  rounded(pen, [width, height], _of, color, radius) {
    fill(pen, color, (path) => path.roundRect(0, 0, width, height, Math.max(0, radius)));
  },

  polygons(pen, [size], _of, outlines, color) {
    for (const outline of outlines) {
      fill(pen, color, (path) => {
        for (const [x, y] of outline) path.lineTo(x * size, y * size);
      });
    }
  },

  dash(pen, [size], _of, degrees, rim) {
    const length = size - 2;
    pen.translate(size / 2, size / 2);
    pen.rotate((degrees * Math.PI) / 180);
    for (const [color, radius] of [
      [rim, 0.25 * length],
      [WHITE, 0.15 * length],
    ]) {
      const reach = length / 4 + radius;
      fill(pen, color, (path) => path.roundRect(-radius, -reach, 2 * radius, 2 * reach, radius));
    }
  },

  text(pen, _size, _of, text, font, color, outline, baseline) {
    Object.assign(pen, { font, lineJoin: "round", lineWidth: 2 * outline, textAlign: "left" });
    pen.fillStyle = pen.strokeStyle = css(color);
    if (outline) pen.strokeText(text, outline, baseline);
    pen.fillText(text, outline, baseline);
  },
};

/** @param {Recipe} recipe @returns {string[]} */
export function filesOf([step, , , of, path]) {
  return step === "load" ? [path] : of.flatMap(filesOf);
}

/** @param {Recipe} recipe @param {Map<string, ImageBitmap>} originals @returns {Picture} */
function follow([step, width, height, of, ...details], originals) {
  if (step === "load") return /** @type {ImageBitmap} */ (originals.get(details[0]));
  const pen = blankPen(width, height);
  const ingredients = of.map((one) => follow(one, originals));
  STEPS[step](pen, [width, height], ingredients, ...details);
  return pen.canvas;
}

/** @param {Recipe} recipe @param {Map<string, ImageBitmap>} originals */
export function make(recipe, originals) {
  const [step, width, height] = recipe;
  /** An original is shared, so a texture gets a copy. @type {Recipe} */
  const own = step === "load" ? ["scaled", width, height, [recipe], [0, 0, width, height]] : recipe;
  return /** @type {OffscreenCanvas} */ (follow(own, originals)).transferToImageBitmap();
}
