// The service worker: it keeps one whole edition of the site, so that the Studio opens with no network.
//
// A new edition takes over once every tab of the old one is closed, so a page never meets another edition's engine.

import { edition, files } from "fronde-site";

/**
 * As much of a service worker as is used here, since TypeScript cannot know both it and a page at once.
 * @typedef {Event & {request: Request, waitUntil(work: Promise<unknown>): void,
 *   respondWith(r: Promise<Response>): void}} Call
 * @typedef {{registration: {scope: string}, clients: {claim(): Promise<void>}}} Scope
 */

const { registration, clients } = /** @type {Scope} */ (/** @type {unknown} */ (globalThis));
/** Another Studio may be under another path of the same origin. */
const OURS = `fronde-studio ${registration.scope} `;

/**
 * @param {string} name
 * @param {(event: Call) => void} answer
 */
function on(name, answer) {
  addEventListener(name, (event) => answer(/** @type {Call} */ (event)));
}

async function keepAll() {
  const requests = files.map((file) => new Request(file, { cache: "no-cache" }));
  await (await caches.open(OURS + edition)).addAll(requests);
}

async function takeOver() {
  for (const name of await caches.keys()) {
    if (name.startsWith(OURS) && name !== OURS + edition) await caches.delete(name);
  }
  await clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const address = new URL(request.url);
  if (address.pathname.endsWith("/")) address.pathname += "index.html";
  const kept = await caches.match(address, { cacheName: OURS + edition, ignoreSearch: true, ignoreVary: true });
  // Some hosts redirect `index.html`, and a browser will not open a page by an answer that was redirected.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

on("install", (event) => event.waitUntil(keepAll()));
on("activate", (event) => event.waitUntil(takeOver()));
on("fetch", (event) => event.request.method === "GET" && event.respondWith(respond(event.request)));
