// The list of a project's files, and adding, renaming and removing them.

/** @import { Bench } from "../screens/workbench.js" */
import { closingButton, openDialog } from "../../page/dialogs/dialog.js";
import { button, el, fill, focusedKey, focusFirst, fold } from "../../page/dom.js";
import { askForFiles, askForText, askToGoAhead } from "../asking.js";
import { generalEngine } from "../engine/engine.js";
import { bundledFile, enginePath, projectPath } from "../engine/paths.js";
import {
  belongsInAPack,
  bytesOf,
  contentsOf,
  isEditedAsAGrid,
  isFitPath,
  isText,
  MANIFEST,
  MOST_BYTES,
  pictureType,
} from "../keeping/contents.js";
import { actionButton, attempt, notify } from "../notices.js";
import { say } from "../words.js";

/** As `PICTURE_BYTES` in `src/source/limits.rs`. */
const MOST_PICTURE_BYTES = 2 << 20;

/**
 * @param {Bench} bench
 * @param {string[]} bundled The names of the bundled packs.
 */
export function fileList(bench, bundled) {
  const { project, editor } = bench;
  const list = el("ul");
  let drawn = "";

  /** @param {string} path */
  function row(path) {
    const isShown = enginePath(path) === editor.file;
    const open = () => attempt(() => editor.show(enginePath(path)));
    const name = button(`file/${path}`, { "aria-current": isShown && "true", "data-path": path }, open, path);
    const more = { class: "small", "aria-label": say("file-menu", { path }) };
    return el(
      "li",
      {},
      name,
      isShown && path !== MANIFEST && button("file-menu", more, () => fileMenu(bench, path), "…"),
    );
  }

  function draw() {
    // Pictures come last, and folders after the files beside them.
    /** @param {string} path */
    const rank = (path) => `${Number(Boolean(pictureType(path)))}${Number(path.includes("/"))}${path}`;
    const paths = [...project.files.keys()].sort((one, other) => rank(one).localeCompare(rank(other)));
    const [now, focused] = [[editor.file, ...paths].join("\n"), focusedKey()];
    if (now === drawn) return;
    drawn = now;
    const hadFocus = list.contains(document.activeElement);
    fill(list, paths.map(row));
    if (hadFocus) focusFirst([focused]);
    list.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }

  project.listeners.add(draw);
  const add = async () =>
    addFiles(bench, await askForFiles(".svg,.png,.jpg,.jpeg,.webp,.fronde,.ftl,.csv,.tsv,.xlsx,.ods"));
  const bar = el(
    "div",
    "bar",
    actionButton("new-file", () => newFile(bench)),
    actionButton("add-picture", add),
    actionButton("other-packs", () => openOtherPacks(bench, bundled)),
  );
  return { element: fold("files", { class: "files", open: true }, say("files"), list, bar), draw };
}

/**
 * Lists the rules of the bundled packs that the manifest names, to be read.
 * @param {Bench} bench
 * @param {string[]} bundled
 */
async function openOtherPacks({ project, editor }, bundled) {
  const words = String(project.files.get(MANIFEST)).match(/[\w-]+/g);
  const rows = [];
  for (const name of bundled.filter((one) => words?.includes(one))) {
    for (const [path] of await generalEngine.run("new-copy", { name, of: name })) {
      const show = () => editor.showLine(bundledFile(`${name}/${path}`), 1);
      if (path.endsWith(".fronde")) rows.push(el("li", {}, closingButton(path, {}, show, `${name}/${path}`)));
    }
  }
  openDialog("others", say("other-packs"), el("p", {}, say("other-packs-help")), el("ul", "rows", rows));
}

/**
 * Gives null if the author gives none, or one that cannot be used.
 * @param {Bench} bench
 * @param {string} title
 * @param {string} start
 */
async function askForPath({ project }, title, start) {
  const written = (await askForText(title, say("file-name"), start))?.normalize();
  if (!written) return null;
  const path = belongsInAPack(written) ? written : `${written}.${start.split(".").pop() || "fronde"}`;
  /** @param {string} other Windows and macOS do not tell capitals apart, and a file cannot be a folder too. */
  const clashes = (other) =>
    [
      [other, path],
      [path, other],
    ].some(([one, two]) => `${one}/`.toLowerCase().startsWith(`${two}/`.toLowerCase()));
  if (!isFitPath(path) || isText(path) !== isText(start || path)) notify(say("unfit-name", { path }), "bad");
  else if ([...project.files.keys()].some((other) => other !== start && clashes(other)))
    notify(say("name-taken", { path }), "bad");
  else return path === start ? null : path;
  return null;
}

/** @param {Bench} bench */
async function newFile(bench) {
  const path = await askForPath(bench, say("new-file"), "");
  if (path === null) return;
  if (!isText(path) && !isEditedAsAGrid(path)) return notify(say("unfit-name", { path }), "bad");
  bench.project.change(new Map([[path, isText(path) ? "" : bytesOf(/tsv$/i.test(path) ? "id\tname\n" : "id,name\n")]]));
  await bench.editor.showLine(enginePath(path), 1);
}

/**
 * @param {Bench} bench
 * @param {string} path
 */
function fileMenu(bench, path) {
  const { project, editor } = bench;
  const rename = async () => {
    const renamed = await askForPath(bench, say("rename-file"), path);
    if (renamed === null) return;
    project.change(
      new Map([
        [path, null],
        [renamed, project.files.get(path) ?? ""],
      ]),
      "removal",
    );
    await editor.show(enginePath(renamed));
  };
  const remove = () => {
    project.change(new Map([[path, null]]), "removal");
    notify(say("file-removed", { path }), "news");
  };
  const actions = [
    closingButton("rename-file", {}, () => attempt(rename), say("rename-file")),
    closingButton("remove-file", {}, remove, say("remove-file")),
  ];
  openDialog("menu", path, ...actions);
}

/**
 * Pictures go into `art`, and translations into `lang`.
 * @param {Bench} bench
 * @param {File[]} given
 */
export async function addFiles({ project, editor }, given) {
  for (const file of given) {
    const name = file.name.normalize();
    const path = pictureType(name) ? `art/${name}` : /\.ftl$/i.test(name) ? `lang/${name}` : name;
    const size = [...project.files.values()].reduce((sum, contents) => sum + bytesOf(contents).length, file.size);
    if (!belongsInAPack(path)) return notify(say("unknown-file", { path: name }), "bad");
    if (!isFitPath(path)) return notify(say("unfit-name", { path }), "bad");
    if (pictureType(path) && file.size > MOST_PICTURE_BYTES)
      return notify(say("picture-too-large", { path: name }), "bad");
    if (size > MOST_BYTES) return notify(say("project-too-large"), "bad");
    const isThere = project.files.has(path);
    if (isThere && !(await askToGoAhead(path, say("replace"), el("p", {}, say("replace-question", { path })))))
      continue;
    project.change(
      new Map([[path, contentsOf(path, new Uint8Array(await file.arrayBuffer()))]]),
      isThere ? "replacement" : "editing",
    );
    await editor.show(enginePath(path));
  }
}

/** @param {Bench} bench */
export async function translate({ project, editor, engine }) {
  const { own_language, languages } = await engine.run("describe");
  const likely = languages.find((code) => code !== own_language) ?? (own_language === "fr" ? "en" : "fr");
  const language = await askForText(say("translate"), say("language-code"), likely, say("translate-help"));
  if (language === null) return;
  const { changedAt } = project.record;
  const { path: file, text, translated, missing, to_review } = await engine.run("translate", { language });
  if (project.record.changedAt !== changedAt) return notify(say("changed-meanwhile"), "news");
  const path = projectPath(file) ?? file;
  project.change(new Map([[path, text]]), project.files.has(path) ? "replacement" : "editing");
  await editor.show(file);
  notify(say("translated", { path, translated, missing, review: to_review }));
}
