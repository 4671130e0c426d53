// A `.csv` or `.tsv` file as a grid, with each problem on its cell. The engine reads and writes the file, so the grid
// shows what the game gets.
//
// Invariant: drawing only adds cells, and never touches the one being typed in.

/** @import { Cell } from "../engine/engine.js" */
/** @import { Project } from "../keeping/project.js" */
/** @import { Position, Problem } from "./server.js" */
import { button, el, fill } from "../../page/dom.js";
import { generalEngine } from "../engine/engine.js";
import { projectPath, shownName } from "../engine/paths.js";
import { bytesOf, fromBase64 } from "../keeping/contents.js";
import { attempt } from "../notices.js";
import { say } from "../words.js";
import { ERROR } from "./server.js";

const ROWS_ON_A_PAGE = 100;
const MOST_COLUMNS = 100;

/**
 * @param {number} column From 0.
 * @returns {string}
 */
function letters(column) {
  return (column < 26 ? "" : letters(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));
}

/**
 * A spreadsheet copies cells with tabs between them, and quotes those that have a tab or a line break inside.
 * @param {string} text
 */
function copiedCells(text) {
  /** @type {string[][]} */
  const rows = [[]];
  const ended = text.replace(/\r\n/g, "\n").replace(/([^\n])$/, "$1\n");
  for (const [, quoted = "", plain, end] of ended.matchAll(/(?:"((?:[^"]|"")*)"|([^\t\n]*))([\t\n])/g)) {
    rows.at(-1)?.push(plain ?? quoted.replaceAll('""', '"'));
    if (end === "\n") rows.push([]);
  }
  return rows;
}

export class Grid {
  #project;
  /** The engine's path of the file. */
  #file = "";
  /** @type {Cell[]} */
  #cells = [];
  /** @type {number | null} */
  #header = null;
  /** @type {string | null} Why the file cannot be read whole. */
  #fault = null;
  /** @type {Problem[]} */
  #problems = [];
  #page = 0;
  /** @type {Map<string, HTMLTextAreaElement>} By row and column. */
  #boxes = new Map();
  #table = el("table");
  #pager = el("div", "bar");
  #note = el("p", { class: "note", "aria-live": "polite" });
  /** @type {Promise<unknown>} Each edit starts from the file that the last one made. */
  #queue = Promise.resolve();
  #editsUnderWay = 0;
  element = el("div", "grid", el("div", "cells", this.#table), this.#note, this.#pager);

  /** @param {Project} project */
  constructor(project) {
    this.#project = project;
    this.#table.addEventListener("focusin", () => this.#explain());
  }

  /** @param {string} file */
  async show(file) {
    const sheet = await generalEngine.run("read-sheet", {}, this.#bytes(file));
    if (file !== this.#file) this.#turnTo(0);
    [this.#file, this.#cells, this.#header, this.#fault] = [file, sheet.cells, sheet.header, sheet.fault];
    this.#draw();
  }

  /** @param {Problem[]} problems */
  mark(problems) {
    this.#problems = problems;
    this.#draw();
  }

  /** @param {Position} position */
  focus(position) {
    const { row = 0, column = 0 } = this.#cellAt(position) ?? {};
    this.#goTo(row, column);
  }

  /** @param {string} file */
  #bytes(file) {
    return bytesOf(this.#project.engineFiles().get(file) ?? "");
  }

  /** @param {Position} position */
  #cellAt({ line, character }) {
    return this.#cells.filter((cell) => cell.line < line || (cell.line === line && cell.character <= character)).at(-1);
  }

  /** @param {number} page */
  #turnTo(page) {
    [this.#page, this.#boxes] = [page, new Map()];
    fill(this.#table);
  }

  /**
   * @param {number} row
   * @param {number} column
   */
  #goTo(row, column) {
    if (row < 0 || row > this.#height()) return;
    if (Math.floor(row / ROWS_ON_A_PAGE) !== this.#page) this.#turnTo(Math.floor(row / ROWS_ON_A_PAGE));
    this.#draw();
    this.#boxes.get(`${row}/${column}`)?.focus();
    this.#boxes.get(`${row}/${column}`)?.select();
  }

  /** With an empty row at the end, to add to. */
  #height() {
    return (this.#cells.at(-1)?.row ?? -1) + 2;
  }

  #draw() {
    const width = Math.min(this.#cells.reduce((most, cell) => Math.max(most, cell.column + 1), 0) + 1, MOST_COLUMNS);
    const [first, height] = [this.#page * ROWS_ON_A_PAGE, this.#height() + 1];
    const head = this.#table.rows[0] ?? this.#table.appendChild(el("tr", {}, el("td")));
    while (head.cells.length <= width) head.append(el("th", { scope: "col" }, letters(head.cells.length - 1)));
    for (let row = first; row < Math.min(height, first + ROWS_ON_A_PAGE); row++) {
      const line =
        this.#table.rows[row - first + 1] ??
        this.#table.appendChild(el("tr", {}, el("th", { scope: "row" }, `${row + 1}`)));
      line.classList.toggle("header", row === this.#header);
      while (line.cells.length <= width) line.append(el("td", {}, this.#newBox(row, line.cells.length - 1)));
    }
    this.#fillBoxes();
    /** @type {(key: string, page: number) => HTMLElement | false} */
    const turn = (key, page) =>
      page >= 0 &&
      page * ROWS_ON_A_PAGE < height &&
      button(key, {}, () => this.#goTo(page * ROWS_ON_A_PAGE, 0), say(key));
    fill(this.#pager, turn("rows-before", this.#page - 1), turn("rows-after", this.#page + 1));
    this.#explain();
  }

  #fillBoxes() {
    const texts = new Map(this.#cells.map(({ row, column, text }) => [`${row}/${column}`, text]));
    /** @type {Map<string, Problem>} */
    const problems = new Map();
    for (const problem of [...this.#problems].sort((one, other) => other.severity - one.severity).slice(-1000)) {
      const cell = this.#cellAt(problem.range.start);
      if (cell) problems.set(`${cell.row}/${cell.column}`, problem);
    }
    for (const [key, box] of this.#boxes) {
      const [problem, isBeingTyped] = [
        problems.get(key),
        box === document.activeElement && box.value !== box.defaultValue,
      ];
      if (!isBeingTyped && this.#editsUnderWay === 0) box.value = box.defaultValue = texts.get(key) ?? "";
      box.className = problem ? (problem.severity === ERROR ? "error" : "warning") : "";
      Object.assign(box, { title: problem?.message ?? "", ariaInvalid: String(problem?.severity === ERROR) });
      box.readOnly = this.#fault !== null || projectPath(this.#file) === null;
    }
  }

  #explain() {
    const problem = [...this.#boxes.values()].find((box) => box === document.activeElement)?.title;
    const text = this.#fault ?? (problem || say("grid-help", { path: shownName(this.#file) }));
    if (this.#note.textContent !== text) fill(this.#note, text);
    this.#note.classList.toggle("reason", Boolean(this.#fault ?? problem));
  }

  /**
   * @param {number} row
   * @param {number} column
   */
  #newBox(row, column) {
    const box = el("textarea", { rows: 1, spellcheck: "false", "aria-label": `${letters(column)}${row + 1}` });
    box.addEventListener("change", () => this.#edit(row, column, (box.defaultValue = box.value)));
    box.addEventListener("paste", (event) => {
      const rows = copiedCells(event.clipboardData?.getData("text/plain") ?? "");
      if (rows.flat().length < 2 || box.readOnly) return;
      event.preventDefault();
      rows.forEach((cells, down) => cells.forEach((text, across) => this.#edit(row + down, column + across, text)));
    });
    box.addEventListener("keydown", (event) => {
      const step = { Enter: 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (event.key === "Escape") box.value = box.defaultValue;
      if (step === undefined || event.shiftKey || event.altKey || event.isComposing) return;
      event.preventDefault();
      box.blur();
      this.#goTo(row, column);
      this.#goTo(row + step, column);
    });
    this.#boxes.set(`${row}/${column}`, box);
    return box;
  }

  /**
   * @param {number} row
   * @param {number} column
   * @param {string} text
   */
  #edit(row, column, text) {
    const [file, path] = [this.#file, projectPath(this.#file)];
    if (path === null) return;
    this.#editsUnderWay++;
    const edit = async () => {
      try {
        const edited = await generalEngine.run("edit-sheet", { row, column, text }, this.#bytes(file));
        this.#project.change(new Map([[path, fromBase64(edited)]]));
      } finally {
        this.#editsUnderWay--;
      }
    };
    this.#queue = this.#queue.then(() => attempt(edit));
  }
}
