// A window over the page. One may open over another; Escape, its button or a click outside closes it.

/** @import { Child } from "./dom.js" */
import { Refusal } from "./api.js";
import { button, el, focusedKey, focusFirst } from "./dom.js";
import { finding } from "./source.js";
import { report, showBusyUntil } from "./session.js";
import { word } from "./words.js";

/**
 * @param {string} name Its class.
 * @param {string} title
 * @param {...(Child | Child[])} children
 */
export function openDialog(name, title, ...children) {
  const opener = focusedKey();
  const close = button("close", { class: "small", "aria-label": word("close") }, () => dialog.close(), "✕");
  const dialog = el(
    "dialog",
    { class: name, "aria-label": title },
    el("header", {}, el("h2", {}, title), close),
    el("div", "content", ...children),
  );
  dialog.addEventListener("pointerdown", (event) => event.target === dialog && dialog.close());
  dialog.addEventListener("close", () => {
    dialog.remove();
    // The browser gives the focus back by itself, unless the opener has been drawn again since.
    if (!focusedKey()) focusFirst([opener, "first"]);
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Fetches what a dialog is to show. If the server refuses, the dialog says why instead.
 * @template Answer
 * @param {string} title
 * @param {Promise<Answer>} request
 * @param {(answer: Answer) => unknown} open
 */
export function openWith(title, request, open) {
  const opened = request.then(open, (error) => {
    if (error instanceof Refusal) openDialog("refused", title, el("p", {}, error.message), error.findings.map(finding));
    else report(error);
  });
  return showBusyUntil(opened);
}

/**
 * A form that closes its dialog when it is sent.
 * @param {string} label Of its button.
 * @param {() => unknown} send
 * @param {...(Child | Child[])} fields
 */
export function form(label, send, ...fields) {
  const element = el("form", { method: "dialog" }, ...fields, el("div", "actions", el("button", "primary", label)));
  element.addEventListener("submit", () => send());
  return element;
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  return el("label", "field", el("span", {}, label), control);
}

/**
 * A button that closes the dialog that it is in.
 * @param {string} key
 * @param {string} label
 * @param {() => unknown} action
 */
export function closingButton(key, label, action) {
  const element = button(key, {}, action, label);
  element.addEventListener("click", () => element.closest("dialog")?.close());
  return element;
}
