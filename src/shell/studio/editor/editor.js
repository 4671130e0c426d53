// The editor: one file at a time, each with its own history. The project has the texts, and this follows it.

/** @import { Changes, Project } from "../keeping/project.js" */
/** @import { Range } from "./server.js" */
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, indentOnInput } from "@codemirror/language";
import { lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { Annotation, EditorState } from "@codemirror/state";
import { EditorView, highlightActiveLine, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { button, el, fill } from "../../page/dom.js";
import { generalEngine } from "../engine/engine.js";
import { bundledPath, enginePath, projectPath, shownName } from "../engine/paths.js";
import { isASheet, isEditedAsAGrid, MANIFEST, pictureType, toBase64 } from "../keeping/contents.js";
import { actionButton, attempt } from "../notices.js";
import { remember, remembered, say } from "../words.js";
import { assistance, goToDefinition, rename, tidy } from "./assistance.js";
import { colours } from "./colours.js";
import { Grid } from "./grid.js";
import { difference, offsetsOf } from "./positions.js";
import { marks, problemList } from "./problems.js";
import { LanguageServer } from "./server.js";

/** CodeMirror's own words, which are also the keys of ours. */
const PHRASES = [
  "Find",
  "Replace",
  "next",
  "previous",
  "all",
  "match case",
  "regexp",
  "by word",
  "replace",
  "replace all",
  "close",
  "Completions",
  "Diagnostics",
  "No diagnostics",
  "Go to line",
  "go",
];
/** Marks a change that the project has made already. */
const fromTheProject = Annotation.define();

export class Editor {
  /** The engine's path of the file that is shown. */
  file = "";
  view = new EditorView();
  onShow = () => {};
  /** @type {(code: string) => void} Shows what the manual says of a problem. */
  onExplain = () => {};
  /** @type {Map<string, EditorState>} Those of the files that are not shown. */
  #states = new Map();
  /** Where the author was before they went into another pack. */
  #lastOwnFile = enginePath(MANIFEST);
  #bar = el("div", "bar");
  #picture = el("div", "preview");
  #grid;
  #problems = el("section", { id: "problems", "aria-label": say("problems") });

  /** @param {Project} project */
  constructor(project) {
    this.project = project;
    this.#grid = new Grid(project);
    this.server = new LanguageServer(project);
    this.server.onProblems = () => this.#showProblems();
    const text = el("div", "text", this.view.dom);
    this.element = el(
      "section",
      { id: "editor", "aria-label": say("editor") },
      this.#bar,
      text,
      this.#picture,
      this.#grid.element,
      this.#problems,
    );
    project.listeners.add((changes) => this.#follow(changes));
  }

  /** Shows the file that was last open, or else the likeliest to hold the rules. */
  start() {
    const paths = [...this.project.files.keys()].sort();
    const likely = [remembered(`fronde-studio-file ${this.project.record.id}`), "chapter.fronde", "chapitre.fronde"];
    const path = likely.find((one) => one && paths.includes(one)) ?? paths.find((one) => /^[^/]*\.fronde$/.test(one));
    return this.show(enginePath(path ?? MANIFEST));
  }

  /**
   * @param {string} file As the engine names it.
   * @param {Range} [range] What to select.
   */
  async show(file, range) {
    const [bundled, own] = [bundledPath(file), projectPath(file)];
    const contents = bundled
      ? await generalEngine.run("read-bundled", { path: bundled })
      : this.project.engineFiles().get(file);
    if (file !== this.file) {
      this.#states.set(this.file, this.view.state);
      this.file = file;
      this.view.setState(this.#states.get(file) ?? this.#newState(file, typeof contents === "string" ? contents : ""));
      // The view would keep the place that it had in the other file.
      this.view.dispatch({ effects: EditorView.scrollIntoView(this.view.state.selection.main.head, { y: "center" }) });
      if (own !== null) remember(`fronde-studio-file ${this.project.record.id}`, own);
      if (own !== null) this.#lastOwnFile = file;
      this.server.show(file);
    }
    this.#draw(contents);
    if (typeof contents === "string") this.#setText(contents);
    if (isEditedAsAGrid(file)) await this.#grid.show(file);
    this.#showProblems();
    if (range && typeof contents === "string") {
      const { from, to } = offsetsOf(this.view.state.doc, range);
      this.view.dispatch({
        selection: { anchor: from, head: to },
        effects: EditorView.scrollIntoView(from, { y: "center" }),
      });
    }
    this.onShow();
    if (range && isEditedAsAGrid(file)) this.#grid.focus(range.start);
    else if (range) this.view.focus();
  }

  /**
   * @param {string} file As the engine names it.
   * @param {number} line From 1.
   */
  showLine(file, line) {
    const range = { start: { line: line - 1, character: 0 }, end: { line: line - 1, character: Infinity } };
    return attempt(() => this.show(file, range));
  }

  /**
   * @param {string} file
   * @param {string} doc
   */
  #newState(file, doc) {
    const path = projectPath(file);
    const phrases = PHRASES.map((phrase) => [phrase, say(`editor-${phrase.replaceAll(" ", "-")}`)]);
    const extensions = [
      [lintGutter(), lineNumbers(), history(), highlightActiveLine(), highlightSpecialChars(), bracketMatching()],
      [indentOnInput(), EditorView.lineWrapping, colours(file), /\.fronde$/i.test(file) ? assistance(this) : []],
      keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap, ...lintKeymap]),
      EditorState.readOnly.of(path === null),
      EditorState.phrases.of(Object.fromEntries(phrases)),
      EditorView.contentAttributes.of({ "aria-label": shownName(file), tabindex: "0" }),
      // The workbench takes dropped files, which CodeMirror would paste as text.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        const isTyped = docChanged && !transactions.some((one) => one.annotation(fromTheProject));
        if (isTyped && path !== null) this.project.change(new Map([[path, state.doc.toString()]]));
      }),
    ];
    return EditorState.create({ doc, extensions });
  }

  /** @param {string} text */
  #setText(text) {
    const shown = this.view.state.doc.toString();
    if (shown !== text) this.view.dispatch({ changes: difference(shown, text), annotations: fromTheProject.of(true) });
  }

  /** @param {Changes} changes */
  #follow(changes) {
    const contents = changes.get(projectPath(this.file) ?? "");
    if (contents === null) attempt(() => this.start());
    else if (typeof contents === "string") this.#setText(contents);
    else if (contents && isEditedAsAGrid(this.file)) attempt(() => this.#grid.show(this.file));
    else if (contents) this.#draw(contents);
    if (changes.size > 0) this.#problems.dataset.checked = "false";
  }

  /** @param {import("../keeping/contents.js").Contents | undefined} contents */
  #draw(contents) {
    const [name, isOwn, isText] = [shownName(this.file), projectPath(this.file) !== null, typeof contents === "string"];
    const hasRules = /\.fronde$/i.test(name);
    fill(
      this.#bar,
      el("h2", {}, name, !isOwn && el("small", {}, say("read-only"))),
      !isOwn && button("back", {}, () => attempt(() => this.show(this.#lastOwnFile)), say("back")),
      hasRules && actionButton("definition", () => goToDefinition(this), { title: "F12" }),
      hasRules && isOwn && actionButton("rename", () => rename(this), { title: "F2" }),
      hasRules && isOwn && actionButton("tidy", () => tidy(this), { title: "Shift+Alt+F" }),
    );
    this.element.classList.toggle("textless", !isText);
    this.element.classList.toggle("gridded", isEditedAsAGrid(name));
    const type = pictureType(name);
    // A picture is only ever the `src` of an image, where it can run no script.
    const image =
      contents instanceof Uint8Array &&
      type &&
      el("img", { src: `data:${type};base64,${toBase64(contents)}`, alt: name });
    const help = image
      ? [el("p", {}, say("picture-help")), el("code", {}, `picture: "${name}"`)]
      : el("p", {}, isASheet(name) ? say("workbook-help", { path: name }) : say("cannot-show"));
    fill(this.#picture, image, !isText && help);
  }

  #showProblems() {
    const found = this.server.problems.get(this.file);
    const { state } = this.view;
    // Marks for an older text stay, and move with the edits, until this one has been checked.
    if (!found || found.text === state.doc.toString()) {
      this.view.dispatch(setDiagnostics(state, marks(this, found?.problems ?? [])));
    }
    if (isEditedAsAGrid(this.file)) this.#grid.mark(found?.problems ?? []);
    fill(this.#problems, problemList(this));
    this.#problems.dataset.checked = String(this.server.isUpToDate);
  }
}
