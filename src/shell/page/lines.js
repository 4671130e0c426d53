// Lines that a pack says. A tab starts a column, so a run of lines with tabs is a table.

import { el } from "./dom.js";

/** @param {string[]} said */
export function lines(said) {
  /** @type {HTMLElement[]} */
  const blocks = [];
  /** @type {HTMLTableElement | null} */
  let table = null;
  for (const line of said) {
    if (!line.includes("\t")) {
      table = null;
      if (line) blocks.push(el("p", "line", line));
      continue;
    }
    if (!table) {
      table = el("table");
      blocks.push(el("div", "columns", table));
    }
    table.append(el("tr", {}, line.split("\t").map((cell) => el("td", {}, cell))));
  }
  return blocks;
}
