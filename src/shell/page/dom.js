// Builds elements, and keeps the reader's place when they are built again.
//
// Invariant: a string only ever becomes a text node or an attribute, so content cannot become markup.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string | Attributes} attributes A string is the class. What is false or missing is left out.
 * @param {...(Child | Child[])} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(typeof attributes === "string" ? { class: attributes } : attributes)) {
    if (value === true) element.setAttribute(name, "");
    else if (value || value === 0 || value === "") element.setAttribute(name, String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * @param {Element} element
 * @param {...(Child | Child[])} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat().flatMap((child) => (child ? [child] : [])));
}

/** @param {...(string | false | null | undefined)} names */
export function classes(...names) {
  return names.filter(Boolean).join(" ");
}

/**
 * @param {string} key Names the button from one drawing to the next, so that it keeps the focus.
 * @param {Attributes} attributes
 * @param {() => unknown} action
 * @param {...(Child | Child[])} children
 */
export function button(key, attributes, action, ...children) {
  const element = el("button", { type: "button", "data-key": key, ...attributes }, ...children);
  element.addEventListener("click", () => action());
  return element;
}

/**
 * @param {Attributes} attributes
 * @param {[value: string, label: string][]} entries
 * @param {string | null} chosen
 */
export function select(attributes, entries, chosen) {
  const options = entries.map(([value, label]) => el("option", { value, selected: value === chosen }, label));
  return el("select", attributes, options);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} attributes
 */
export function svg(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/**
 * Gives the reader a file to keep.
 * @param {string} name
 * @param {BlobPart} contents
 */
export function download(name, contents) {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @type {Map<string, boolean>} */
const folds = new Map();

/**
 * A `details` that stays as the reader left it.
 * @param {string} key
 * @param {{class: string, open?: boolean}} attributes
 * @param {Child | Child[]} summary
 * @param {...(Child | Child[])} children
 */
export function fold(key, attributes, summary, ...children) {
  const handle = el("summary", { "data-key": key }, summary);
  const details = el("details", { ...attributes, open: folds.get(key) ?? attributes.open }, handle, ...children);
  handle.addEventListener("click", () => folds.set(key, !details.open));
  return details;
}

/** @param {string} id One of those of the frame in `main.js`. */
export function region(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** The key of what has the focus. */
export function focusedKey() {
  return document.activeElement?.getAttribute("data-key") ?? null;
}

/**
 * Gives the focus to the first of these that can take it.
 * @param {(string | null)[]} keys
 */
export function focusFirst(keys) {
  for (const key of keys) {
    const element = key && document.querySelector(`[data-key="${CSS.escape(key)}"]`);
    if (!(element instanceof HTMLElement)) continue;
    element.focus({ preventScroll: true });
    if (document.activeElement === element) return;
  }
}

/**
 * Draws, then scrolls each element with a `data-scroll` to where the one of that name was, and to anything
 * that has a `data-in-sight`.
 * @param {() => void} draw
 */
export function keepingScroll(draw) {
  const scrollers = () => [...document.querySelectorAll("[data-scroll]")];
  const places = new Map(scrollers().map((one) => [one.getAttribute("data-scroll"), [one.scrollLeft, one.scrollTop]]));
  draw();
  for (const element of scrollers()) {
    const start = element.hasAttribute("data-from-end") ? element.scrollHeight : 0;
    const [left, top] = places.get(element.getAttribute("data-scroll")) ?? [0, start];
    element.scrollTo({ left, top });
  }
  for (const element of document.querySelectorAll("[data-in-sight]")) element.scrollIntoView({ block: "nearest" });
}
