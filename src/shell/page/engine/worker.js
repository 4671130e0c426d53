// The worker of an exported game. It unpacks the engine, and then answers one request at a time.

import startEngine, { Engine } from "fronde-engine";

/** @typedef {{engine: string, parcel: string, stored: string} | {request: string}} ToWorker */
/** @typedef {{reply: string} | {crash: string}} FromWorker */

/** @type {Engine | null} */
let engine = null;

/** @param {string} text Gzip, in base 64. */
function unpack(text) {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < letters.length; at++) bytes[at] = letters.charCodeAt(at);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
}

/** @param {ToWorker} message */
async function answer(message) {
  if ("request" in message) return /** @type {Engine} */ (engine).ask(message.request);
  const [code, parcel] = await Promise.all([unpack(message.engine).arrayBuffer(), unpack(message.parcel).text()]);
  await startEngine({ module_or_path: code });
  engine = new Engine(parcel, message.stored);
  return "";
}

addEventListener("message", ({ data }) =>
  answer(data).then(
    (reply) => postMessage({ reply }),
    (error) => postMessage({ crash: String(error) }),
  ),
);
