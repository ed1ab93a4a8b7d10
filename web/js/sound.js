// Effects, and the music with its layer. A browser allows sound only after a touch or a key.

import { baked } from "./downloads.js";

/** @typedef {[file: string, start: number, end: number]} Track */

export class Sound {
  /** @type {Speaker | undefined} */
  #speaker;
  #mono = false;
  /** Null until it has arrived. @type {Map<string, AudioBuffer | null>} */
  #effects = new Map();
  /** @type {Track[]} */
  #tracks = [];
  /** @type {AudioBuffer[]} */
  #music = [];
  /** @type {AudioBufferSourceNode[]} */
  #playing = [];
  #held = false;
  #heard = 0; // seconds of the music, before it was last held
  #since = 0;
  #volumes = [0, 0];

  constructor() {
    for (const kind of ["pointerup", "touchend", "keydown", "click", "gamepadconnected"]) {
      addEventListener(kind, () => this.#wake(), true);
    }
    addEventListener("online", () => this.#fetch());
    document.addEventListener("visibilitychange", () => {
      const context = this.#speaker?.context;
      (document.hidden ? context?.suspend() : context?.resume())?.catch(() => {});
    });
  }

  #wake() {
    if (!this.#speaker && globalThis.AudioContext) {
      this.#speaker = new Speaker();
      this.open(this.#mono);
      this.setVolumes(...this.#volumes);
      this.#fetch();
    }
    if (this.#speaker?.context.state !== "running") this.#speaker?.context.resume().catch(() => {});
  }

  #fetch() {
    for (const [file, buffer] of this.#effects) if (!buffer) this.#fetchEffect(file);
    if (!this.#music.length) this.#fetchMusic();
  }

  /** Why it cannot be, or "". @param {boolean} mono */
  open(mono) {
    this.#mono = mono;
    if (this.#speaker) this.#speaker.out.channelCount = mono ? 1 : 2;
    return globalThis.AudioContext ? "" : "this browser has no Web Audio";
  }

  close() {
    this.startMusic("[]");
    this.#effects.clear();
  }

  /** @param {string} file */
  expect(file) {
    if (this.#effects.has(file)) return;
    this.#effects.set(file, null);
    this.#fetchEffect(file);
  }

  /** @param {string} file */
  async #fetchEffect(file) {
    const buffer = await this.#speaker?.decode(file);
    if (buffer) this.#effects.set(file, buffer);
  }

  /** @param {string} file @param {number} rate @param {number} left @param {number} right */
  play(file, rate, left, right) {
    const buffer = this.#effects.get(file);
    if (buffer) this.#speaker?.play(buffer, rate, [left, right]);
  }

  /** @param {string} tracks the music and its layer, as JSON */
  startMusic(tracks) {
    this.#stop();
    [this.#tracks, this.#music, this.#heard] = [JSON.parse(tracks), [], 0];
    this.#fetchMusic();
  }

  async #fetchMusic() {
    const tracks = this.#tracks;
    const music = await Promise.all(tracks.map(([file]) => this.#speaker?.decode(file)));
    if (tracks !== this.#tracks || !music.every((buffer) => buffer !== undefined)) return;
    this.#music = music;
    this.holdMusic(this.#held);
  }

  /** @param {boolean} held */
  holdMusic(held) {
    const speaker = this.#speaker;
    this.#held = held;
    if (held) this.#stop();
    if (held || !speaker || this.#playing.length) return;
    this.#since = speaker.context.currentTime + 0.05; // so that both start on one sample
    this.#playing = this.#music.map((buffer, index) => {
      const [, loopStart, loopEnd] = this.#tracks[index];
      const source = new AudioBufferSourceNode(speaker.context, {
        buffer,
        loop: true,
        loopStart,
        loopEnd,
      });
      source.connect(speaker.levels[index]);
      source.start(this.#since, loopStart + (this.#heard % (loopEnd - loopStart)));
      return source;
    });
  }

  #stop() {
    if (!this.#speaker || !this.#playing.length) return;
    this.#heard += Math.max(0, this.#speaker.context.currentTime - this.#since);
    for (const source of this.#playing.splice(0)) source.stop();
  }

  /** @param {number[]} volumes of the music and of its layer */
  setVolumes(...volumes) {
    this.#volumes = volumes;
    this.#speaker?.levels.forEach((level, index) => (level.gain.value = volumes[index]));
  }
}

class Speaker {
  context = new AudioContext();
  out = new GainNode(this.context, { channelCountMode: "explicit" });
  sides = new ChannelMergerNode(this.context, { numberOfInputs: 2 });
  levels = [new GainNode(this.context), new GainNode(this.context)];

  constructor() {
    for (const node of [this.sides, ...this.levels]) node.connect(this.out);
    this.out.connect(this.context.destination);
  }

  /** Nothing if it fails: the game goes on in silence. @param {string} file */
  decode(file) {
    return baked(file)
      .then(async (blob) => this.context.decodeAudioData(await blob.arrayBuffer()))
      .catch(() => undefined);
  }

  /** @param {AudioBuffer} buffer @param {number} playbackRate @param {number[]} gains */
  play(buffer, playbackRate, gains) {
    if (this.context.state !== "running") return; // or they would all sound when it wakes
    const source = new AudioBufferSourceNode(this.context, { buffer, playbackRate });
    const sides = gains.map((gain) => source.connect(new GainNode(this.context, { gain })));
    sides.forEach((side, index) => side.connect(this.sides, 0, index));
    source.onended = () => sides.forEach((side) => side.disconnect());
    source.start();
  }
}
