// Errors and warnings, as marks in the text and as a list under it, with their quick fixes.

/** @import { Diagnostic } from "@codemirror/lint" */
/** @import { Editor } from "./editor.js" */
/** @import { Problem } from "./server.js" */
import { button, el } from "../../page/dom.js";
import { capital } from "../../page/words.js";
import { projectPath, shownName } from "../engine/paths.js";
import { attempt, notify } from "../notices.js";
import { say } from "../words.js";
import { edited, offsetsOf } from "./positions.js";
import { ERROR } from "./server.js";

const MOST_LISTED = 100;
/** The hints of these may name `fronde translate`, for which the Studio has a button. */
const MENDED_BY_TRANSLATING = ["missing-translation", "stale-translation"];

/** @param {Problem} problem */
function inStudioTerms({ code, message }) {
  return capital(MENDED_BY_TRANSLATING.includes(code) ? `${message}\n${say("use-translate")}` : message);
}

/**
 * @param {Editor} editor
 * @param {string} file
 * @param {Problem} problem
 */
function quickFix({ project, server, view }, file, { fix }) {
  const [path, checked] = [projectPath(file), server.problems.get(file)?.text];
  if (!fix || path === null || typeof checked !== "string") return null;
  const apply = () => {
    if (project.files.get(path) !== checked) return notify(say("changed-meanwhile"), "news");
    project.change(new Map([[path, edited(checked, [fix])]]));
    view.focus();
  };
  return { name: say("change-to", { text: fix.newText }), apply };
}

/**
 * @param {Editor} editor
 * @param {Problem[]} problems Those of the file that it shows.
 * @returns {Diagnostic[]}
 */
export function marks(editor, problems) {
  return problems.map((problem) => {
    const fix = quickFix(editor, editor.file, problem);
    const severity = problem.severity === ERROR ? "error" : "warning";
    return {
      ...offsetsOf(editor.view.state.doc, problem.range),
      severity,
      message: inStudioTerms(problem),
      actions: fix ? [fix] : [],
    };
  });
}

/** @param {Editor} editor */
export function problemList(editor) {
  const { problems: byFile, isUpToDate } = editor.server;
  const all = [...byFile].flatMap(([file, { problems }]) => problems.map((problem) => ({ file, problem })));
  all.sort((one, other) => one.problem.severity - other.problem.severity);
  const errors = all.filter(({ problem }) => problem.severity === ERROR).length;
  const rows = all.slice(0, MOST_LISTED).map(({ file, problem }, rank) => {
    const [fix, place] = [quickFix(editor, file, problem), `${shownName(file)}:${problem.range.start.line + 1}`];
    const go = () => attempt(() => editor.show(file, problem.range));
    return el(
      "li",
      problem.severity === ERROR ? "error" : "warning",
      button(`problem/${rank}`, { class: "problem" }, go, el("span", "place", place), " ", inStudioTerms(problem)),
      fix && button(`fix/${rank}`, { class: "fix" }, fix.apply, fix.name),
      button(`explain/${rank}`, { class: "explain" }, () => editor.onExplain(problem.code), say("explain")),
    );
  });
  const clean = isUpToDate || byFile.size > 0 ? say("no-problem") : say("checking");
  const count = all.length > 0 ? say("problem-count", { errors, warnings: all.length - errors }) : clean;
  return [el("h3", errors > 0 ? "reason" : {}, count), rows.length > 0 && el("ul", {}, rows)];
}
