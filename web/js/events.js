// What has happened since Python last asked. backend/browser/input.py reads it.

/** @type {unknown[][]} */
let waiting = [];

/** @param {string} kind @param {unknown[]} details */
export function report(kind, ...details) {
  waiting.push([kind, ...details]);
}

export function hasEvents() {
  return waiting.length > 0;
}

export function takeEvents() {
  const taken = hasEvents() ? JSON.stringify(waiting) : "";
  waiting = [];
  return taken;
}
