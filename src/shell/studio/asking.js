// Small dialogs that ask for something.

/** @import { Child } from "../page/dom.js" */
import { closingButton, field, openDialog } from "../page/dialogs/dialog.js";
import { el } from "../page/dom.js";
import { say } from "./words.js";

/**
 * Resolves to whether the author went ahead.
 * @param {string} title
 * @param {string} label Of the button that goes ahead, which Enter in a field presses too.
 * @param {...Child} children
 * @returns {Promise<boolean>}
 */
export function askToGoAhead(title, label, ...children) {
  return new Promise((resolve) => {
    const fields = children.flatMap((child) => (child instanceof Element ? [...child.querySelectorAll("input")] : []));
    let isAgreed = false;
    const cancel = closingButton("cancel", { "data-first": fields.length === 0 }, () => {}, say("cancel"));
    const goAhead = closingButton("go-ahead", { class: "primary" }, () => (isAgreed = true), label);
    // This runs before the button's own listener, which would close the dialog.
    goAhead.addEventListener(
      "click",
      (click) => fields.every((one) => one.reportValidity()) || click.stopImmediatePropagation(),
      true,
    );
    fields[0]?.setAttribute("data-first", "");
    const dialog = openDialog("question", title, ...children, el("div", "actions", cancel, goAhead));
    fields[0]?.select();
    dialog.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
      event.preventDefault();
      goAhead.click();
    });
    // By then the focus has gone back to the opener, and the caller can move it on.
    dialog.addEventListener("close", () => resolve(isAgreed));
  });
}

/**
 * Gives null if the author thought better of it.
 * @param {string} title
 * @param {string} label
 * @param {string} value
 * @param {string} [help]
 */
export async function askForText(title, label, value, help) {
  const input = el("input", { value, required: true, spellcheck: "false" });
  const agreed = await askToGoAhead(title, say("ok"), field(label, input), help && el("p", "faint", help));
  return agreed ? input.value.trim() : null;
}

/**
 * @param {string} accept
 * @returns {Promise<File[]>}
 */
export function askForFiles(accept) {
  const input = el("input", { type: "file", accept, multiple: true });
  return new Promise((resolve) => {
    input.addEventListener("change", () => resolve([...(input.files ?? [])]));
    input.addEventListener("cancel", () => resolve([]));
    input.click();
  });
}

/**
 * @param {string} label
 * @param {boolean} isChecked
 */
export function checkbox(label, isChecked) {
  const input = el("input", { type: "checkbox", checked: isChecked });
  return { input, row: el("label", "check", input, label) };
}
