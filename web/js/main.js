// Starts Python, and hands it the page.

import { Canvas } from "./canvas.js";
import { DownloadError } from "./downloads.js";
import { takeEvents } from "./events.js";
import { Input } from "./input.js";
import { Line } from "./line.js";
import { Loop } from "./loop.js";
import { Mirror } from "./mirror.js";
import { keepForOffline } from "./offline.js";
import { Pads } from "./pads.js";
import { startPython } from "./python.js";
import { measure } from "./recipes.js";
import { WholeScreen } from "./screen.js";
import { Sound } from "./sound.js";
import { Store } from "./store.js";
import { System } from "./system.js";
import { Voice } from "./voice.js";

async function main() {
  const fonts = Promise.allSettled([...document.fonts].map((font) => font.load()));
  const python = await startPython();
  const [canvas, pads, sound] = [new Canvas(), new Pads(), new Sound()];
  const loop = new Loop(canvas, pads);
  const store = new Store(python.FS, loop);
  const page = {
    canvas,
    pads,
    sound,
    store,
    takeEvents,
    measure,
    input: new Input(loop),
    mirror: new Mirror(loop),
    screen: new WholeScreen(loop),
    system: new System(python.FS),
    voice: new Voice(),
    address: () => location.href,
    dial: (/** @type {string} */ url) => new Line(url),
  };
  const loaded = store.load();
  const { Game } = python.pyimport("bubble_pop.page.game");
  if ((await fonts).some(({ status }) => status === "rejected")) throw new DownloadError();
  await loaded;
  const game = Game(page);
  if (byId("by-ear").getAttribute("aria-pressed") === "true") game.play_by_ear(true);
  byId("by-ear").onclick = () => loop.call(() => game.play_by_ear(!page.mirror.byEar));
  Object.assign(globalThis, { bubblePop: { python, page, game } }); // for the console, and tests
  await loop.start(game);
  byId("cover").hidden = !stopped;
  byId("by-ear").classList.remove("loading");
  keepForOffline(store.firstRun);
}

if (!stopped) {
  main().catch((error) => {
    if (error instanceof DownloadError) stopWith("download");
    else if (error instanceof WebAssembly.CompileError) stopWith("old");
    else stopWith("crash", error);
  });
}
