// A window over the page. One may open over another; Escape, its button or a click outside closes it.
//
// No dialog holds a `form`, which a sandboxed frame may refuse to send.

/** @import { Attributes, Child } from "../dom.js" */
import { button, el, focusedKey, focusFirst } from "../dom.js";
import { Refusal } from "../engine/failures.js";
import { report, showBusyUntil } from "../session.js";
import { word } from "../words.js";
import { finding } from "./source.js";

/**
 * @param {string} name Its class.
 * @param {string} title
 * @param {...(Child | Child[])} children A child of the class `actions` stays in sight at the bottom.
 */
export function openDialog(name, title, ...children) {
  const opener = focusedKey();
  const close = button("close", { class: "small", "aria-label": word("close") }, () => dialog.close(), "✕");
  const content = el("div", { class: "content", tabindex: 0 }, ...children);
  const top = el("div", "top", el("h2", {}, title), close);
  const actions = content.querySelector(":scope > .actions");
  const dialog = el("dialog", { class: name, "aria-label": title }, top, content, actions);
  // A drag that selects text may end outside.
  let isPressedOutside = false;
  dialog.addEventListener("pointerdown", (event) => (isPressedOutside = event.target === dialog));
  dialog.addEventListener("click", ({ target, detail }) => {
    // The second half of a double click on its opener lands outside it.
    if (isPressedOutside && target === dialog && detail < 2) dialog.close();
  });
  dialog.addEventListener("close", () => {
    dialog.remove();
    // The browser gives the focus back by itself, unless the opener has been drawn again since.
    if (!focusedKey()) focusFirst([opener, "first"]);
  });
  document.body.append(dialog);
  dialog.showModal();
  // A frame from another origin may not use `autofocus`.
  /** @type {HTMLElement | null} */ (dialog.querySelector("[data-first]"))?.focus({ preventScroll: true });
  return dialog;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/**
 * Fetches what a dialog is to show. If the engine refuses, the dialog says why instead.
 * @template Answer
 * @param {string} title
 * @param {Promise<Answer>} request
 * @param {(answer: Answer) => unknown} open
 */
export function openWith(title, request, open) {
  const opened = request.then(open).catch((error) => {
    if (error instanceof Refusal) openDialog("refused", title, el("p", {}, error.message), error.findings.map(finding));
    else report(error);
  });
  return showBusyUntil(opened);
}

/**
 * Asks before something is lost. The focus starts on the answer that loses nothing.
 * @param {string} title
 * @param {string} question
 * @param {string} label Of the button that goes ahead.
 * @param {() => unknown} goAhead
 */
export function confirm(title, question, label, goAhead) {
  const cancel = closingButton("cancel", { class: "primary", "data-first": true }, () => {}, word("cancel"));
  const actions = el("div", "actions", closingButton("confirm", {}, goAhead, label), cancel);
  openDialog("question", title, el("p", {}, question), actions);
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  return el("label", "field", el("span", {}, label), control);
}

/**
 * A button that closes the dialog that it is in, and then acts.
 * @param {string} key
 * @param {Attributes} attributes
 * @param {() => unknown} action
 * @param {...(Child | Child[])} children
 */
export function closingButton(key, attributes, action, ...children) {
  const closeAndAct = () => {
    element.closest("dialog")?.close();
    action();
  };
  const element = button(key, attributes, closeAndAct, ...children);
  return element;
}
