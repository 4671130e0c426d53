// Lines that a pack says. A tab starts a column, so a run of lines with tabs is a table.

import { el } from "../dom.js";

/**
 * @param {string[]} said
 * @param {string[]} [before] The same a step earlier, to mark what has changed.
 */
export function lines(said, before) {
  /** @param {string} line */
  const change = (line) => (before && !before.includes(line) ? " changed" : "");
  /** @type {HTMLElement[]} */
  const blocks = [];
  /** @type {HTMLTableElement | null} */
  let table = null;
  for (const line of said) {
    if (!line.includes("\t")) {
      table = null;
      if (line) blocks.push(el("p", `line${change(line)}`, line));
      continue;
    }
    if (!table) {
      table = el("table");
      blocks.push(el("div", { class: "columns", tabindex: 0 }, table));
    }
    table.append(
      el(
        "tr",
        change(line),
        line.split("\t").map((cell) => el("td", {}, cell)),
      ),
    );
  }
  return blocks;
}
