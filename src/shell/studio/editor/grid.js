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
 * A spreadsheet copies cells with tabs between them, and quotes those that have a tab or a line break inside. The text
 * of a whole `.csv` file is known by its header.
 * @param {string} text
 */
function copiedCells(text) {
  /** @type {string[][]} */
  const rows = [[]];
  const ended = text.replace(/\r\n/g, "\n").replace(/([^\n])$/, "$1\n");
  const between = ended.match(/^id([,;])/i)?.[1] ?? "\t";
  const cell = new RegExp(`(?:"((?:[^"]|"")*)"|([^${between}\n]*))([${between}\n])`, "g");
  for (const [, quoted = "", plain, end] of ended.matchAll(cell)) {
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
  /** The columns that have been typed in, which the file may not have yet. */
  #columnsReached = 0;
  /** @type {Uint8Array<ArrayBuffer>[]} The file before each edit, for undoing. */
  #earlier = [];
  element = el("div", "grid", el("div", "cells", this.#table), this.#note, this.#pager);

  /** @param {Project} project */
  constructor(project) {
    this.#project = project;
    this.#table.addEventListener("focusin", () => this.#explain());
  }

  /** @param {string} file */
  async show(file) {
    const sheet = await generalEngine.run("read-sheet", {}, this.#bytes(file));
    if (file !== this.#file) {
      [this.#earlier, this.#columnsReached] = [[], 0];
      this.#turnTo(0);
    }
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
    const used = this.#cells.reduce((most, cell) => Math.max(most, cell.column + 1), this.#columnsReached);
    const width = Math.min(used + 1, MOST_COLUMNS);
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
      const [row = 0, column] = key.split("/").map(Number);
      const isANote =
        this.#header !== null && row > this.#header && texts.has(key) && !texts.has(`${this.#header}/${column}`);
      box.className = problem?.severity === ERROR ? "error" : problem || isANote ? "warning" : "";
      const title = problem?.message ?? (isANote ? say("grid-note") : "");
      Object.assign(box, { title, ariaInvalid: String(problem?.severity === ERROR) });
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
    box.addEventListener("change", () => this.#edit([{ row, column, text: (box.defaultValue = box.value) }]));
    box.addEventListener("paste", (event) => {
      const rows = copiedCells(event.clipboardData?.getData("text/plain") ?? "");
      if (rows.flat().length < 2 || box.readOnly) return;
      event.preventDefault();
      this.#edit(
        rows.flatMap((cells, down) =>
          cells.map((text, across) => ({ row: row + down, column: column + across, text })),
        ),
      );
    });
    box.addEventListener("keydown", (event) => {
      const step = { Enter: 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (event.key === "Escape") box.value = box.defaultValue;
      if (event.key === "z" && (event.ctrlKey || event.metaKey) && box.value === box.defaultValue) {
        event.preventDefault();
        this.#undo();
      }
      // From an empty cell, Tab does as usual, so that it can leave the grid.
      if (event.key === "Tab" && !event.shiftKey && box.value !== "" && column + 1 < MOST_COLUMNS) {
        event.preventDefault();
        this.#columnsReached = Math.max(this.#columnsReached, column + 1);
        this.#goTo(row, column + 1);
      }
      if (step === undefined || event.shiftKey || event.altKey || event.isComposing) return;
      event.preventDefault();
      box.blur();
      this.#goTo(row, column);
      this.#goTo(row + step, column);
    });
    this.#boxes.set(`${row}/${column}`, box);
    return box;
  }

  /** @param {{row: number, column: number, text: string}[]} cells They are undone together. */
  #edit(cells) {
    this.#change(async (bytes) => {
      let edited = bytes;
      for (const cell of cells) edited = fromBase64(await generalEngine.run("edit-sheet", cell, edited));
      this.#earlier.push(bytes);
      return edited;
    });
  }

  #undo() {
    this.#change(async (bytes) => this.#earlier.pop() ?? bytes);
  }

  /** @param {(bytes: Uint8Array<ArrayBuffer>) => Promise<Uint8Array<ArrayBuffer>>} changed */
  #change(changed) {
    const [file, path] = [this.#file, projectPath(this.#file)];
    if (path === null) return;
    this.#editsUnderWay++;
    const change = async () => {
      try {
        this.#project.change(new Map([[path, await changed(this.#bytes(file))]]));
      } finally {
        this.#editsUnderWay--;
      }
    };
    this.#queue = this.#queue.then(() => attempt(change));
  }
}
