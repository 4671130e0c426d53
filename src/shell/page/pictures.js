// The pictures that content names.
//
// Invariant: a picture is only ever the `src` of an image, where it can run no script.

import { el } from "./dom.js";
import { command } from "./engine/api.js";

/** @type {Map<string, HTMLImageElement | null>} By id. One that cannot be shown is null. */
const images = new Map();
let edition = 0;

/**
 * Fetches every `picture` and `backdrop` that an answer names, so that drawing need not wait.
 * @template Answer
 * @param {Answer} answer
 * @returns {Promise<Answer>}
 */
export async function withPictures(answer) {
  /** @type {Set<string>} */
  const missing = new Set();
  JSON.stringify(answer, (key, value) => {
    const isAnId = (key === "picture" || key === "backdrop") && typeof value === "string";
    if (isAnId && !images.has(value)) missing.add(value);
    return key === "story" || key === "words" ? undefined : value;
  });
  const ids = [...missing];
  const addresses = ids.length > 0 ? await command("pictures", null, { ids }) : [];
  await Promise.all(ids.map(async (id, index) => images.set(id, await load(addresses[index]))));
  return answer;
}

/**
 * @param {string | null | undefined} src
 * @returns {Promise<HTMLImageElement | null>}
 */
function load(src) {
  return new Promise((resolve) => {
    if (!src) return resolve(null);
    const image = el("img", { src, alt: "", decoding: "sync", draggable: "false" });
    Object.assign(image, { onload: () => resolve(image), onerror: () => resolve(null) });
  });
}

/** @param {number} latest Goes up when the files change, and any picture may have. */
export function notePictureEdition(latest) {
  if (latest !== edition) images.clear();
  edition = latest;
}

/**
 * The one image of a picture. It can be in one place at a time, and is not drawn again when it is put back there.
 * @param {string | null | undefined} id
 */
export function original(id) {
  return (id && images.get(id)) || null;
}

/**
 * A picture says nothing that the text beside it does not, so it has no description.
 * @param {string | null | undefined} id
 * @param {string} name Its class.
 */
export function picture(id, name) {
  const image = /** @type {HTMLImageElement | undefined} */ (original(id)?.cloneNode());
  image?.setAttribute("class", name);
  return image ?? null;
}
