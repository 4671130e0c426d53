// A worker of the Studio. It starts the engine, and then answers one call at a time.

import startEngine, { Studio } from "fronde-studio";

/**
 * @typedef {{talk: string | null} | {play: string, stored: string, language: string}
 *   | {run: string, language: string, given?: Uint8Array}} Call
 * @typedef {Call & {module?: WebAssembly.Module, files: [path: string, bytes: Uint8Array | null][]}} ToWorker
 * @typedef {{reply: string, hasWork: boolean} | {crash: string} | {progress: [done: number, total: number]}} FromWorker
 */

/** @type {Studio | null} */
let studio = null;

/** @type {(done: number, total: number) => void} The engine calls this by its name. */
const reportProgress = (done, total) => postMessage({ progress: [done, total] });
Object.assign(globalThis, { reportProgress });

/** @param {ToWorker} message */
async function answer(message) {
  if (message.module) await startEngine({ module_or_path: message.module });
  studio ??= new Studio();
  for (const [path, bytes] of message.files) studio.put(path, bytes);
  if ("talk" in message) return { reply: studio.talk(message.talk), hasWork: studio.has_work() };
  if ("play" in message) return { reply: studio.play(message.play, message.stored, message.language) };
  return { reply: studio.run(message.run, message.given ?? new Uint8Array(), message.language) };
}

addEventListener("message", ({ data }) =>
  answer(data).then(
    (reply) => postMessage(reply),
    (error) => postMessage({ crash: String(error) }),
  ),
);
