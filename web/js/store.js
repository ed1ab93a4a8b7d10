// Keeps Python's data folder, which is in memory, in step with IndexedDB.
//
// A save takes in other tabs' changes, runs, and is written, all in one transaction, which is the
// lock between tabs. A file's key is its path and a stamp that is new with each writing.

/**
 * @typedef {{ stamp: number, state: string }} Known
 * @typedef {{ data: Uint8Array, time: number }} Stored
 */

const NAME = "bubble-pop";
const FILES = "files";
const PATIENCE = 15; // seconds

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** A second at a time, so that a slow phone's start of Python does not use it all up. */
async function giveUp() {
  for (let waited = 0; waited < PATIENCE; waited++) {
    await new Promise((resolve) => setTimeout(resolve, 1000));
  }
  return Promise.reject(new Error("the store does not answer"));
}

/** @returns {Promise<IDBDatabase>} */
function openDatabase() {
  const request = indexedDB.open(NAME, 1);
  request.onupgradeneeded = () => request.result.createObjectStore(FILES);
  return Promise.race([result(request), giveUp()]);
}

export class Store {
  folder = "/data";
  /** @type {IDBDatabase | undefined} */
  #database;
  /** Each file as it was last stored. @type {Map<string, Known>} */
  #known = new Map();
  /** @type {(() => void)[]} */
  #saves = [];
  /** One that has yet to write. @type {IDBTransaction | undefined} */
  #reading;
  #turn = Promise.resolve();
  #due = false;
  #barred = false;
  #failing = false;
  #otherTabs = new BroadcastChannel(NAME);
  #onRun = () => {};
  /** Resolves when the player has a run. @type {Promise<void>} */
  firstRun = new Promise((resolve) => (this.#onRun = resolve));

  /** @param {any} FS Emscripten's file system @param {import("./loop.js").Loop} loop */
  constructor(FS, loop) {
    this.FS = FS;
    this.loop = loop;
    FS.mkdirTree(this.folder);
    loop.onHide = () => this.#writeNow();
    this.#otherTabs.onmessage = () => this.sync();
    document.addEventListener("visibilitychange", () => document.hidden || this.sync());
  }

  /** If it fails, nothing is written in this visit, lest an empty folder replace a full one. */
  async load() {
    await this.#exchange().catch(() => {
      this.#barred = true;
      this.loop.call((game) => game.cannot_store("barred"));
    });
  }

  /** @param {() => void} [save] */
  sync(save) {
    if (save) this.#saves.push(save);
    if (this.#due) return;
    this.#due = true;
    this.#turn = this.#turn.then(() => this.#exchange()).catch((error) => this.#fail(error));
  }

  #save() {
    for (let save; (save = this.#saves.shift());) save();
    this.#due = false;
  }

  async #exchange() {
    if (this.#barred) return this.#save();
    this.#database ??= await openDatabase();
    const transaction = (this.#reading = this.#database.transaction(FILES, "readwrite"));
    try {
      await this.#read(transaction.objectStore(FILES));
    } catch (error) {
      if (this.#reading) throw error;
      return this.#save(); // #writeNow has taken over
    }
    this.#reading = undefined;
    this.#save();
    await this.#write(transaction);
  }

  /** A dying tab has no time to read first. */
  #writeNow() {
    if (this.#barred || !this.#database) return;
    const reading = this.#reading;
    this.#reading = undefined;
    const write = async (/** @type {IDBDatabase} */ database) => {
      reading?.abort();
      await this.#write(database.transaction(FILES, "readwrite"));
    };
    write(this.#database).catch((error) => this.#fail(error));
  }

  /** @param {unknown} error */
  #fail(error) {
    this.#save();
    this.#database?.close();
    this.#database = this.#reading = undefined; // a phone may have dropped the connection
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    if (!this.#failing) this.loop.call((game) => game.cannot_store(full ? "full" : "failed"));
    this.#failing = true;
  }

  /** Of every file in the folder. @returns {Map<string, string>} */
  #states(folder = this.folder, found = new Map()) {
    for (const name of this.FS.readdir(folder)) {
      if (name === "." || name === "..") continue;
      const path = `${folder}/${name}`;
      if (this.FS.isDir(this.FS.stat(path).mode)) this.#states(path, found);
      else found.set(path, this.#state(path));
    }
    return found;
  }

  /** @param {string} path */
  #state(path) {
    if (!this.FS.analyzePath(path).exists) return undefined;
    const { ino, mtime, size } = this.FS.stat(path);
    return `${ino} ${Number(mtime)} ${size}`;
  }

  /** What this tab has changed and not yet stored is left alone. @param {IDBObjectStore} files */
  async #read(files) {
    const stamps = new Map(/** @type {[string, number][]} */ (await result(files.getAllKeys())));
    const changed = [...new Set([...stamps.keys(), ...this.#known.keys()])].filter(
      (path) => stamps.get(path) !== this.#known.get(path)?.stamp
    );
    /** @type {(Stored | undefined)[]} */
    const stored = await Promise.all(
      changed.map((path) => result(files.get([path, stamps.get(path) ?? 0])))
    );
    changed.forEach((path, index) => {
      const [file, stamp] = [stored[index], stamps.get(path) ?? 0];
      if (this.#state(path) !== this.#known.get(path)?.state) return;
      if (file) {
        this.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        this.FS.writeFile(path, file.data);
        this.FS.utime(path, file.time, file.time);
        this.#known.set(path, { stamp, state: this.#state(path) ?? "" });
      } else {
        this.FS.unlink(path);
        this.#known.delete(path);
      }
    });
  }

  /** @param {IDBTransaction} transaction */
  async #write(transaction) {
    const [files, states] = [transaction.objectStore(FILES), this.#states()];
    if ([...states.keys()].some((path) => path.includes("/replays/"))) this.#onRun();
    const changed = [...new Set([...states.keys(), ...this.#known.keys()])].filter(
      (path) => states.get(path) !== this.#known.get(path)?.state
    );
    if (!changed.length) return;
    try {
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
        for (const path of changed) this.#put(files, path, states.get(path));
        transaction.commit();
      });
    } catch (error) {
      for (const path of changed) this.#known.set(path, { stamp: 0, state: "unstored" });
      throw error;
    }
    this.#failing = false;
    this.#otherTabs.postMessage(null);
  }

  /** @param {IDBObjectStore} files @param {string} path @param {string} [state] */
  #put(files, path, state) {
    const key = [path, Math.random()];
    if (state) {
      files.put({ data: this.FS.readFile(path), time: Number(this.FS.stat(path).mtime) }, key);
      this.#known.set(path, { stamp: Number(key[1]), state });
    } else {
      this.#known.delete(path);
    }
    // Only now, so that a file which cannot be put leaves the old one.
    files.delete(IDBKeyRange.bound([path], key, false, true));
    files.delete(IDBKeyRange.bound(key, [path, 1], true, false));
  }
}
