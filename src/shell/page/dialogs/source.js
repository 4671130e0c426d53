// Lines of the content's source: the one behind a reason, or the one with a mistake in it.

/** @import { Finding, Reason } from "../types.js" */
import { button, el } from "../dom.js";
import { studio } from "../engine/studio.js";
import { session } from "../session.js";
import { capital, word } from "../words.js";

/** @param {NonNullable<Reason["source"]>} source */
export function sourceLine({ pack, file, line, code }) {
  const path = file.includes(pack) ? file : `${pack}/${file}`;
  return el("div", "source", place(file, line, path), el("code", {}, code.trim()));
}

/**
 * In the Studio, it leads to that line.
 * @param {string} file
 * @param {number | null} line
 * @param {string} name What to call the file elsewhere.
 */
function place(file, line, name) {
  const label = [studio?.nameOf(file) ?? name, line].filter(Boolean).join(":");
  if (!studio) return el("span", "file", label);
  const link = button(`source/${label}`, { class: "file link" }, () => studio?.showLine(file, line ?? 1), label);
  // It may be in the summary of a fold, which should stay as it is.
  link.addEventListener("click", (event) => event.preventDefault());
  return link;
}

/** @param {Finding} found */
export function finding(found) {
  const { code, message, hint, file, line } = found;
  if (!session.lobby?.is_for_a_designer) return el("p", "finding", capital(message));
  return el(
    "div",
    "finding",
    el("p", {}, el("b", {}, capital(message)), " ", el("span", "faint", code)),
    file && el("div", "source", place(file, line, file), excerpt(found)),
    hint && el("p", {}, word("hint", { hint })),
  );
}

/**
 * The source line, with the faulty part marked.
 * @param {Finding} found
 */
function excerpt({ excerpt: text, line, column, end_line, end_column }) {
  if (!text) return null;
  const letters = [...text];
  const start = (column ?? 1) - 1;
  const end = Math.max(start + 1, end_line === line && end_column ? end_column - 1 : letters.length);
  /** @type {(from: number, to?: number) => string} */
  const part = (from, to) => letters.slice(from, to).join("");
  return el("code", {}, part(0, start).trimStart(), el("mark", {}, part(start, end) || " "), part(end));
}
