// What the language server adds to the editor: completion, hover, going to a definition, renaming and tidying.

/** @import { CompletionContext } from "@codemirror/autocomplete" */
/** @import { Editor } from "./editor.js" */
/** @import { TextEdit } from "./server.js" */
import { autocompletion } from "@codemirror/autocomplete";
import { EditorView, hoverTooltip, keymap } from "@codemirror/view";
import { el } from "../../page/dom.js";
import { askForText } from "../asking.js";
import { fileAt, projectPath, shownName } from "../engine/paths.js";
import { attempt, notify } from "../notices.js";
import { say } from "../words.js";
import { edited, offsetsOf, positionAt } from "./positions.js";

/** @param {Editor} editor */
export function assistance(editor) {
  /** @type {(key: string, action: (editor: Editor) => Promise<unknown>) => import("@codemirror/view").KeyBinding} */
  const binding = (key, action) => ({ key, run: () => Boolean(attempt(() => action(editor))) });
  /** @type {(event: MouseEvent, view: EditorView) => boolean} */
  const mousedown = (event, view) => {
    const anchor = (event.ctrlKey || event.metaKey) && view.posAtCoords(event);
    if (typeof anchor !== "number") return false;
    view.dispatch({ selection: { anchor } });
    return Boolean(attempt(() => goToDefinition(editor)));
  };
  return [
    autocompletion({ override: [(context) => complete(editor, context)], icons: false }),
    hoverTooltip((_, offset) => describe(editor, offset), { hideOnChange: true }),
    keymap.of([binding("F12", goToDefinition), binding("F2", rename), binding("Shift-Alt-f", tidy)]),
    EditorView.domEventHandlers({ mousedown }),
  ];
}

/** @param {string} text It is plain text, and stays so. */
function note(text) {
  return el("div", "note", text);
}

/**
 * @param {Editor} editor
 * @param {CompletionContext} context
 */
async function complete({ server, file }, context) {
  const isInProse = /#|^[^"]*("[^"]*"[^"]*)*"[^"{]*$/.test(context.matchBefore(/.*/)?.text ?? "");
  if (!context.explicit && (isInProse || !context.matchBefore(/[\p{L}_.]/u))) return null;
  const text = context.state.doc;
  const items = await server.ask("completion", file, { position: positionAt(text, context.pos) }).catch(() => null);
  // Once a name is whole, Enter must start a new line and not pick from the list.
  /** @param {string} typed */
  const isWhole = (typed) => !context.explicit && Boolean(items?.some(({ label }) => label === typed));
  const from = items?.[0] && offsetsOf(text, items[0].textEdit.range).from;
  if (!items || from === undefined || isWhole(text.sliceString(from, context.pos))) return null;
  const options = items.map(({ label, detail, documentation, textEdit }, rank) => ({
    label,
    detail: detail === label ? undefined : detail,
    apply: textEdit.newText,
    info: documentation && (() => note(documentation.value)),
    sortText: String(rank).padStart(6, "0"),
  }));
  return {
    from,
    options,
    validFor: (/** @type {string} */ typed) => /^[\p{L}\p{N}_]*$/u.test(typed) && !isWhole(typed),
  };
}

/**
 * @param {Editor} editor
 * @param {number} offset
 */
async function describe({ server, file, view }, offset) {
  const text = view.state.doc;
  const found = await server.ask("hover", file, { position: positionAt(text, offset) }).catch(() => null);
  if (!found?.contents) return null;
  const [{ from, to }, dom] = [offsetsOf(text, found.range), note(found.contents.value)];
  return { pos: from, end: to, create: () => ({ dom }) };
}

/** @param {Editor} editor */
function cursor({ view }) {
  return { position: positionAt(view.state.doc, view.state.selection.main.head) };
}

/** @param {Editor} editor */
export async function goToDefinition(editor) {
  const found = await editor.server.ask("definition", editor.file, cursor(editor));
  if (found) await editor.show(fileAt(found.uri), found.range);
  else notify(say("no-definition"), "news");
}

/** @param {Editor} editor */
export async function rename(editor) {
  const [{ server, file, view }, at] = [editor, cursor(editor)];
  const range = await server.ask("prepareRename", file, at);
  if (!range) return notify(say("no-definition"), "news");
  const { from, to } = offsetsOf(view.state.doc, range);
  const newName = await askForText(say("rename"), say("new-name"), view.state.sliceDoc(from, to), say("rename-help"));
  if (newName === null) return view.focus();
  const { changedAt } = editor.project.record;
  const renaming = await server.ask("rename", file, { ...at, newName });
  const edits = Object.entries(renaming?.changes ?? {});
  apply(editor, new Map(edits.map(([uri, inOne]) => [fileAt(uri), inOne])), changedAt);
}

/** @param {Editor} editor */
export async function tidy(editor) {
  const [{ server, file }, { changedAt }] = [editor, editor.project.record];
  const edits = await server.ask("formatting", file, { options: { tabSize: 2, insertSpaces: true } });
  if (edits?.length === 0) notify(say("tidy-already"));
  else if (edits) apply(editor, new Map([[file, edits]]), changedAt);
}

/**
 * @param {Editor} editor
 * @param {Map<string, TextEdit[]>} edits By the engine's paths.
 * @param {number} changedAt When the project had last changed as they were asked for.
 */
function apply({ project, view }, edits, changedAt) {
  if (project.record.changedAt !== changedAt) return notify(say("changed-meanwhile"), "news");
  const changes = new Map();
  for (const [file, inOne] of edits) {
    const path = projectPath(file);
    if (path === null) return notify(say("not-this-project", { file: shownName(file) }), "bad");
    changes.set(path, edited(String(project.files.get(path) ?? ""), inOne));
  }
  project.change(changes, changes.size > 1 ? "replacement" : "editing");
  view.focus();
}
