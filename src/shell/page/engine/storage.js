// Keeps the engine's files in IndexedDB, by their paths. Other games of the same origin share the database.
//
// Invariant: a file is replaced only if it is still as this tab last knew it, so two tabs never undo each other's work.

const DATABASE = "fronde";
const STORE = "files";
/** Some browsers never answer when storage is blocked. */
const PATIENCE_MILLISECONDS = 4000;
const GAME_PATH = /\/game-([\w-]+)\.json$/;

/**
 * @param {IDBTransaction} transaction
 * @returns {Promise<void>}
 */
export function completion(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
  });
}

/**
 * @template Result
 * @param {Promise<Result>} work
 * @returns {Promise<Result>}
 */
export function inTime(work) {
  return Promise.race([work, new Promise((_, reject) => setTimeout(reject, PATIENCE_MILLISECONDS))]);
}

export class Storage {
  /** @type {Map<string, string>} Every file, as the engine has it. */
  files = new Map();
  /** @type {"unavailable" | "other-tab" | null} Why something is not stored. */
  fault = null;
  /** @type {IDBDatabase | null} */
  #database = null;
  /** @type {Map<string, string>} Every file, as it was last read or written here. */
  #known = new Map();
  /** @type {Set<string>} */
  #unwritten = new Set();
  /** @type {Map<string, string>} For a game that another tab has played on too, what its id ends with from now on. */
  #forks = new Map();

  /** @param {string[]} folders Those of this game. */
  constructor(folders) {
    this.folders = folders;
    addEventListener("beforeunload", (event) => this.#unwritten.size > 0 && this.fault && event.preventDefault());
  }

  async load() {
    try {
      await inTime(this.#read());
      this.files = new Map(this.#known);
    } catch {
      this.fault = "unavailable";
    }
  }

  async #read() {
    const opening = indexedDB.open(DATABASE, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    await new Promise((resolve, reject) => Object.assign(opening, { onsuccess: resolve, onerror: reject }));
    const [transaction, found] = [opening.result.transaction(STORE), new Map()];
    for (const folder of this.folders) {
      const request = transaction.objectStore(STORE).openCursor(IDBKeyRange.bound(`${folder}/`, `${folder}/\uffff`));
      request.onsuccess = () => {
        if (!request.result) return;
        found.set(request.result.key, request.result.value);
        request.result.continue();
      };
    }
    await completion(transaction);
    // If this comes too late, the engine has started without these files, and must not write over them.
    if (!this.fault) [this.#database, this.#known] = [opening.result, found];
  }

  /**
   * Also tries again all that could not be written before.
   * @param {Record<string, string>} changed
   */
  async write(changed) {
    if (Object.keys(changed).length === 0) return;
    for (const [path, text] of Object.entries(changed)) {
      this.files.set(path, text);
      this.#unwritten.add(path);
    }
    try {
      for (const path of this.#unwritten) {
        if ((await this.#replace(path)) || (this.#fork(path) && (await this.#replace(path)))) {
          this.#unwritten.delete(path);
        }
      }
      this.fault = this.#unwritten.size > 0 ? "other-tab" : null;
    } catch {
      this.fault = "unavailable";
    }
  }

  /**
   * Makes this tab's game one of its own. Gives false for a file that is no game.
   * @param {string} path
   */
  #fork(path) {
    if (GAME_PATH.test(path)) this.#forks.set(path, `-${Date.now()}`);
    return this.#forks.has(path);
  }

  /**
   * Gives false if another tab has changed the file.
   * @param {string} path
   */
  async #replace(path) {
    if (!this.#database) throw new Error("there is no database");
    const [id, ending] = [path.match(GAME_PATH)?.[1], this.#forks.get(path)];
    /** @param {string} text */
    const renamed = (text) => (id && ending ? text.replaceAll(id, id + ending) : text);
    const [key, text] = [renamed(path), renamed(this.files.get(path) ?? "")];

    const transaction = this.#database.transaction(STORE, "readwrite");
    const present = transaction.objectStore(STORE).get(key);
    // A file that is gone has been evicted, and may be written again.
    const isAsKnown = () => present.result === undefined || present.result === this.#known.get(key);
    present.onsuccess = () => {
      try {
        if (isAsKnown()) transaction.objectStore(STORE).put(text, key);
      } catch {
        transaction.abort();
      }
    };
    await inTime(completion(transaction));
    if (!isAsKnown()) return false;
    this.#known.set(key, text);
    return true;
  }
}
