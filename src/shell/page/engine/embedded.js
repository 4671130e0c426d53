// Runs the engine of an exported game in a worker, and stores what it writes.
//
// From `file://`, a browser loads no worker and fetches nothing, so all that is needed is inside the page, in base 64.

/** @import { Reply } from "./failures.js" */
/** @import { FromWorker, ToWorker } from "./worker.js" */
import { answerIn, Crash } from "./failures.js";
import { Storage } from "./storage.js";

/** @param {string} id */
function payload(id) {
  return document.getElementById(id)?.textContent ?? "";
}

export class EmbeddedEngine {
  storage = new Storage(JSON.parse(document.body.dataset.folders ?? "[]"));
  /** @type {Worker | null} None before the first request, and after a crash. */
  #worker = null;
  /** @type {Promise<unknown>} Requests go one at a time. */
  #queue = this.storage.load();

  /**
   * Resolves once what the request has changed is stored, or is known not to be.
   * @param {object} request
   * @returns {Promise<unknown>}
   */
  ask(request) {
    const answered = this.#queue.then(async () => {
      const text = await this.#exchange(this.#worker ?? (await this.#start()), { request: JSON.stringify(request) });
      /** @type {Reply & {writes: Record<string, string>}} */
      const reply = JSON.parse(text);
      await this.storage.write(reply.writes);
      return answerIn(reply);
    });
    this.#queue = answered.catch(() => {});
    return answered;
  }

  async #start() {
    const script = Uint8Array.from(atob(payload("worker")), (letter) => letter.charCodeAt(0));
    const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
    const stored = JSON.stringify(Object.fromEntries(this.storage.files));
    await this.#exchange(worker, { engine: payload("engine"), parcel: payload("parcel"), stored });
    return (this.#worker = worker);
  }

  /**
   * @param {Worker} worker
   * @param {ToWorker} message
   * @returns {Promise<string>}
   */
  #exchange(worker, message) {
    return new Promise((resolve, reject) => {
      /** @param {string} cause A panic or a full stack leaves the engine in no state to go on. */
      const crash = (cause) => {
        worker.terminate();
        this.#worker = null;
        reject(new Crash(cause));
      };
      worker.onerror = (event) => crash(event.message);
      /** @param {MessageEvent<FromWorker>} event */
      worker.onmessage = ({ data }) => ("reply" in data ? resolve(data.reply) : crash(data.crash));
      worker.postMessage(message);
    });
  }
}
