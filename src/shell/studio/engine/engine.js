// One engine in a worker, which is handed the files that have changed with each call.
//
// Invariant: after a crash, the next call starts a new worker with all the files.

/** @import { Finding } from "../../page/types.js" */
/** @import { Contents, Files } from "../keeping/contents.js" */
/** @import { Call, FromWorker } from "./worker.js" */
import { answerIn, Crash } from "../../page/engine/failures.js";
import { bytesOf } from "../keeping/contents.js";
import { language } from "../words.js";

/** @typedef {[path: string, base64: string][]} EncodedFiles */
/**
 * @typedef {Record<"levels" | "settings" | "languages", string[]>
 *   & {seats: number[], own_language: string, strategies: {name: string, bots: string}[]}} Facts
 */
/** @typedef {{row: number, column: number, text: string, line: number, character: number}} Cell */

/**
 * What each task of `src/shell/browser/studio/tasks.rs` gives.
 * @typedef {Record<"new-chapter" | "new-mod" | "new-copy", EncodedFiles>
 *   & Record<"read-bundled" | "zip" | "simulate" | "report" | "tune" | "rulebook" | "export", string> & {
 *   "list-bundled": {name: string, description: string}[],
 *   open: EncodedFiles[],
 *   describe: Facts,
 *   test: {title: string, file: string, line: number, failure: Finding | null}[],
 *   translate: {path: string, text: string, translated: number, missing: number, to_review: number},
 *   "move-place": Record<string, string>,
 *   "read-sheet": {cells: Cell[], header: number | null, fault: string | null},
 *   "edit-sheet": string,
 * }} Results
 */

/** @type {Promise<WebAssembly.Module> | null} */
let compiled = null;

/** @param {string} name One of the site's files. */
export async function fetchOwn(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name}: ${response.status} ${response.statusText}`);
  return response;
}

/** Not every host gives WebAssembly the type that compiling it as a stream needs. */
function compiledEngine() {
  compiled ??= fetchOwn("studio.wasm").then(async (response) => WebAssembly.compile(await response.arrayBuffer()));
  compiled.catch(() => (compiled = null));
  return compiled;
}

export class Engine {
  /** @type {(done: number, total: number) => void} */
  onProgress = () => {};
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Map<string, Contents>} What the worker has been given. */
  #given = new Map();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {(cause: string) => void} Ends the call that is under way. */
  #interrupt = () => {};
  #isClosed = false;
  #files;

  /** @param {() => Files} [files] By the engine's paths, as they should be at each call. */
  constructor(files = () => new Map()) {
    this.#files = files;
  }

  /**
   * @template {keyof Results} Task
   * @param {Task} task
   * @param {object} [details]
   * @param {Uint8Array} [given]
   */
  async run(task, details = {}, given) {
    const { reply } = await this.call({ run: JSON.stringify({ [task]: details }), language, given });
    return /** @type {Results[Task]} */ (answerIn(JSON.parse(reply)));
  }

  /** @param {Call} call */
  call(call) {
    const answered = this.#queue.then(() => this.#exchange(call));
    this.#queue = answered.catch(() => {});
    return answered;
  }

  /** Stops it for good, even in the middle of a call. */
  close() {
    this.#isClosed = true;
    this.#interrupt("stopped");
  }

  /**
   * @param {Call} call
   * @returns {Promise<{reply: string, hasWork: boolean}>}
   */
  async #exchange(call) {
    const module = this.#worker ? undefined : await compiledEngine();
    if (this.#isClosed) throw new Crash("stopped");
    const worker = (this.#worker ??= new Worker("studio-worker.js"));
    return new Promise((resolve, reject) => {
      this.#interrupt = (cause) => {
        worker.terminate();
        [this.#worker, this.#given] = [null, new Map()];
        reject(new Crash(cause));
      };
      worker.onerror = (event) => this.#interrupt(event.message ?? "the worker could not start");
      /** @param {MessageEvent<FromWorker>} event */
      worker.onmessage = ({ data }) => {
        if ("progress" in data) this.onProgress(...data.progress);
        else if ("crash" in data) this.#interrupt(data.crash);
        else resolve(data);
      };
      worker.postMessage({ ...call, module, files: this.#changes() });
    });
  }

  #changes() {
    const [before, now] = [this.#given, new Map(this.#files())];
    this.#given = now;
    const changed = [...now].filter(([path, contents]) => before.get(path) !== contents);
    const gone = [...before.keys()].filter((path) => !now.has(path));
    return [...changed.map(([path, contents]) => [path, bytesOf(contents)]), ...gone.map((path) => [path, null])];
  }
}

/** For tasks that need no project. */
export const generalEngine = new Engine();
