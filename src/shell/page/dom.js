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
    else if (value || value === 0) element.setAttribute(name, String(value));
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

/** @type {Map<string, boolean>} */
const folds = new Map();

/**
 * A `details` that stays as the reader left it.
 * @param {string} key
 * @param {{class: string, open?: boolean}} attributes
 * @param {Child} summary
 * @param {...(Child | Child[])} children
 */
export function fold(key, attributes, summary, ...children) {
  const handle = el("summary", { "data-key": key }, summary);
  const details = el("details", { ...attributes, open: folds.get(key) ?? attributes.open }, handle, ...children);
  handle.addEventListener("click", () => folds.set(key, !details.open));
  return details;
}

/** @param {string} id One of those in `index.html`. */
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
 * Draws, then scrolls each element with a `data-scroll` to where the one of that name was.
 * @param {() => void} draw
 */
export function keepingScroll(draw) {
  const scrollers = () => [...document.querySelectorAll("[data-scroll]")];
  const tops = new Map(scrollers().map((element) => [element.getAttribute("data-scroll"), element.scrollTop]));
  draw();
  for (const element of scrollers()) {
    const start = element.hasAttribute("data-from-end") ? element.scrollHeight : 0;
    element.scrollTop = tops.get(element.getAttribute("data-scroll")) ?? start;
  }
}
