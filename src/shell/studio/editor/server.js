// The Studio's side of the language server's protocol.
//
// Invariant: the server is told of the latest text before each request, and of no text that is already outdated.

/** @import { Project } from "../keeping/project.js" */
import { Refusal } from "../../page/engine/failures.js";
import { Engine } from "../engine/engine.js";
import { enginePath, fileAt, PROJECT_FOLDER, projectPath, uriOf } from "../engine/paths.js";
import { MANIFEST } from "../keeping/contents.js";
import { inWords, notify } from "../notices.js";
import { language } from "../words.js";

/** @typedef {{line: number, character: number}} Position */
/** @typedef {{start: Position, end: Position}} Range */
/** @typedef {{range: Range, newText: string}} TextEdit */
/** @typedef {{changes: Record<string, TextEdit[]>}} WorkspaceEdit */
/** @typedef {{range: Range, severity: number, message: string, code: string, fix?: TextEdit}} Problem */

/**
 * What each request gives, when it has something to say.
 * @typedef {object} Answers
 * @property {{label: string, detail?: string, documentation?: {value: string}, textEdit: TextEdit}[]} completion
 * @property {{contents: {value: string} | null, range: Range}} hover
 * @property {{uri: string, range: Range}} definition
 * @property {Range} prepareRename
 * @property {WorkspaceEdit} rename
 * @property {TextEdit[]} formatting
 * @property {{diagnostics: Problem[], edit: WorkspaceEdit}[]} codeAction
 */

export const ERROR = 1;
const INFORMATION = 3;
const PLAIN = ["plaintext"];
const CAPABILITIES = {
  textDocument: {
    hover: { contentFormat: PLAIN },
    completion: { completionItem: { documentationFormat: PLAIN } },
    publishDiagnostics: { relatedInformation: true },
    codeAction: { codeActionLiteralSupport: { codeActionKind: { valueSet: ["quickfix"] } } },
    rename: { prepareSupport: true },
  },
};
const ALL_OF_A_FILE = { start: { line: 0, character: 0 }, end: { line: 2 ** 30, character: 0 } };

export class LanguageServer {
  /** @type {Map<string, {text: unknown, problems: Problem[]}>} By the engine's paths, with the text checked. */
  problems = new Map();
  onProblems = () => {};
  /** Whether the problems are those of the files as they now are. */
  isUpToDate = false;
  #project;
  #engine;
  /** The file in the editor. */
  #shown = enginePath(MANIFEST);
  /** @type {Map<string, string> | null} The files that the server has open. None until it is initialised. */
  #open = null;
  /** @type {import("../keeping/contents.js").Files} As the server was last told of them. */
  #told = new Map();
  /** @type {Set<string>} The files whose problems have not been asked for their fixes yet. */
  #unfixed = new Set();
  #hasWork = false;
  #isChecking = false;
  #count = 0;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {Project} project */
  constructor(project) {
    this.#project = project;
    this.#engine = new Engine(() => this.#told);
    project.listeners.add((changes) => changes.size > 0 && this.check());
  }

  /** @param {string} file */
  show(file) {
    this.#shown = file;
    this.check();
  }

  /** Lets the server work until it has checked everything, a game at a time. */
  async check() {
    this.isUpToDate = false;
    if (this.#isChecking) return;
    this.#isChecking = true;
    for (let crashes = 0; crashes < 2 && !this.isUpToDate;) {
      try {
        await this.#inTurn(() => this.#step());
      } catch (error) {
        // The same text would most likely do it a third time.
        if (++crashes === 2) notify(inWords(error), "bad");
      }
    }
    this.#isChecking = false;
    this.onProblems();
  }

  async #step() {
    const [file] = this.#unfixed;
    if (file !== undefined && !this.#isBehind()) await this.#findFixes(file);
    else if (this.#hasWork) await this.#send(null);
    this.isUpToDate = !this.#hasWork && this.#unfixed.size === 0 && !this.#isBehind();
  }

  /**
   * @template {keyof Answers} Method
   * @param {Method} method
   * @param {string} file
   * @param {object} parameters
   * @returns {Promise<Answers[Method] | null>}
   */
  ask(method, file, parameters) {
    return this.#inTurn(() =>
      this.#request(`textDocument/${method}`, { textDocument: { uri: uriOf(file) }, ...parameters }),
    );
  }

  /**
   * @template Result
   * @param {() => Promise<Result>} work
   */
  #inTurn(work) {
    const done = this.#queue.then(() => this.#catchUp()).then(work);
    this.#queue = done.catch((error) => {
      if (!(error instanceof Refusal)) this.#open = null;
    });
    return done;
  }

  /** The manifest is always open, so that the project is checked whatever the editor shows. */
  #wanted() {
    const files = [enginePath(MANIFEST), this.#shown].filter((file) => /\.(fronde|toml|ftl)$/i.test(file));
    return files.filter((file) => typeof this.#project.files.get(projectPath(file) ?? "") === "string");
  }

  #isBehind() {
    const now = this.#project.engineFiles();
    const isSame = now.size === this.#told.size && [...now].every(([file, text]) => this.#told.get(file) === text);
    return !isSame || this.#wanted().some((file) => !this.#open?.has(file));
  }

  async #catchUp() {
    const [before, wanted] = [this.#told, this.#wanted()];
    const now = (this.#told = this.#project.engineFiles());
    if (!this.#open) {
      await this.#request("initialize", {
        capabilities: CAPABILITIES,
        locale: language,
        rootUri: uriOf(PROJECT_FOLDER),
      });
      this.problems.clear();
    }
    const open = (this.#open ??= new Map());
    const changed = [...before.keys(), ...now.keys()].filter((file) => before.get(file) !== now.get(file));
    if (changed.some((file) => !open.has(file))) await this.#notify("workspace/didChangeWatchedFiles", { changes: [] });
    for (const file of new Set([...open.keys(), ...wanted])) {
      const [text, textDocument] = [String(now.get(file)), { uri: uriOf(file), version: ++this.#count }];
      if (!wanted.includes(file)) {
        await this.#notify("textDocument/didClose", { textDocument });
        open.delete(file);
        continue;
      }
      if (!open.has(file)) {
        await this.#notify("textDocument/didOpen", { textDocument: { ...textDocument, languageId: "fronde", text } });
      } else if (open.get(file) !== text) {
        await this.#notify("textDocument/didChange", { textDocument, contentChanges: [{ text }] });
      }
      open.set(file, text);
    }
  }

  /** @param {string} file */
  async #findFixes(file) {
    this.#unfixed.delete(file);
    const parameters = { textDocument: { uri: uriOf(file) }, range: ALL_OF_A_FILE, context: { diagnostics: [] } };
    /** @type {Answers["codeAction"] | null} */
    const actions = await this.#request("textDocument/codeAction", parameters);
    /** @param {Problem} problem */
    const name = ({ range, message }) => JSON.stringify([range.start.line, range.start.character, message]);
    const fixes = new Map(
      (actions ?? []).map(({ diagnostics, edit }) => [diagnostics.map(name)[0], Object.values(edit.changes)[0]]),
    );
    for (const problem of this.problems.get(file)?.problems ?? []) problem.fix = fixes.get(name(problem))?.[0];
    this.onProblems();
  }

  /**
   * @param {string} method
   * @param {object} params
   */
  #notify(method, params) {
    return this.#send({ method, params });
  }

  /**
   * @param {string} method
   * @param {object} params
   */
  async #request(method, params) {
    const { result, error } = await this.#send({ id: ++this.#count, method, params });
    if (error) throw new Refusal({ error: error.message });
    return result;
  }

  /**
   * Gives the reply, if it was a request.
   * @param {object | null} message With none, the server works.
   * @returns {Promise<{result?: any, error?: {message: string}}>}
   */
  async #send(message) {
    const { reply, hasWork } = await this.#engine.call({ talk: message && JSON.stringify(message) });
    this.#hasWork = hasWork;
    let [answer, hasNews] = [{}, false];
    for (const sent of JSON.parse(reply)) {
      if (sent.method === "textDocument/publishDiagnostics") {
        const [file, problems] = [fileAt(sent.params.uri), sent.params.diagnostics];
        this.problems.set(file, { text: this.#told.get(file), problems });
        if (problems.length > 0) this.#unfixed.add(file);
        hasNews = true;
      } else if (sent.method === "window/showMessage") {
        notify(sent.params.message, sent.params.type < INFORMATION ? "bad" : "news");
      } else if (!sent.method) {
        answer = sent;
      }
    }
    if (hasNews) this.onProblems();
    return answer;
  }
}
