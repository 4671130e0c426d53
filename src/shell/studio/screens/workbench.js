// The screen of one project: its files and the guide, the editor, and the game with the other panes.

/** @import { Project } from "../keeping/project.js" */
import { closingButton, openDialog } from "../../page/dialogs/dialog.js";
import { button, el, fill } from "../../page/dom.js";
import { Editor } from "../editor/editor.js";
import { Engine, generalEngine } from "../engine/engine.js";
import { MANIFEST } from "../keeping/contents.js";
import { canUseFolders, moveInto, pickFolder } from "../keeping/folder.js";
import { actionButton, attempt, notices } from "../notices.js";
import { balancePane } from "../panes/balance.js";
import { addFiles, fileList, translate } from "../panes/files.js";
import { gamePane } from "../panes/game.js";
import { guide, manualPane, pageAt } from "../panes/manual.js";
import { rulebookPane } from "../panes/rulebook.js";
import { testsPane } from "../panes/tests.js";
import { say } from "../words.js";
import { languageSwitch, onDroppedFiles } from "./frame.js";
import { openVersions, safety } from "./safety.js";
import { downloadZip, exportGame, shareLink } from "./sharing.js";

/** @typedef {{project: Project, editor: Editor, engine: Engine}} Bench Its engine is for tasks on the project. */
/** @typedef {{element: HTMLElement, onShow?: () => Promise<unknown>}} Pane */

/** @param {Project} project */
export async function openWorkbench(project) {
  const bundled = (await generalEngine.run("list-bundled")).map(({ name }) => name);
  await project.findNeighbours(bundled);
  const editor = new Editor(project);
  const bench = { project, editor, engine: new Engine(() => project.engineFiles()) };
  const [files, manual] = [fileList(bench, bundled), manualPane()];
  const panes = tabs({
    game: gamePane(bench),
    tests: testsPane(bench),
    balance: balancePane(bench),
    rulebook: rulebookPane(bench),
    manual,
  });
  const side = el("section", { id: "side", "aria-label": say("files") }, files.element);
  const main = el("main", { id: "bench" }, side, editor.element, panes.element);
  const title = el("h1");
  const actions = toolbar(bench);
  const everything = el("div", { id: "workbench" });
  const { status, alarm } = safety(project, everything);
  const home = el("a", { href: "#" }, say("projects"));
  fill(everything, el("header", {}, home, el("div", "names", title, status), actions), main);
  fill(document.body, alarm, everything, notices);

  const name = () => fill(title, (document.title = project.record.name));
  name();
  project.listeners.add((changes) => {
    // What had to be mended first may have been.
    if (changes.size > 0) notices.querySelector(".bad")?.remove();
    if (!changes.has(MANIFEST)) return;
    name();
    project.findNeighbours(bundled).then(() => editor.server.check());
  });
  editor.onShow = () => {
    files.draw();
    panes.narrow();
  };
  /** @param {string} address */
  const openManual = (address) => attempt(() => manual.open(address).then(() => panes.show("manual")));
  editor.onExplain = (code) => openManual(`${pageAt("diagnostics")}#${code}`);
  onDroppedFiles((dropped) => (project.keeping === "taken" ? Promise.resolve() : addFiles(bench, dropped)));
  await editor.start();
  side.append(await guide(bench, openManual));
}

/** @param {Bench} bench */
function toolbar(bench) {
  const { project } = bench;
  const useAFolder = async () => {
    const handle = await pickFolder();
    if (handle) await moveInto(project, handle);
  };
  const leaveTheFolder = () => {
    project.record.folder = null;
    return project.store();
  };
  /** @type {(key: string, work: () => Promise<unknown>) => HTMLElement} */
  const item = (key, work) => closingButton(key, {}, () => attempt(work), say(key));
  const openMore = () =>
    openDialog(
      "menu",
      say("more"),
      item("translate", () => translate(bench)),
      item("share", () => shareLink(project)),
      item("versions", () => openVersions(project)),
      canUseFolders && (project.record.folder ? item("folder-leave", leaveTheFolder) : item("folder-keep", useAFolder)),
    );
  return el(
    "nav",
    { "aria-label": say("project") },
    actionButton("download-zip", () => downloadZip(project)),
    actionButton("export", () => exportGame(bench)),
    button("more", {}, openMore, say("more")),
    languageSwitch(),
  );
}

/** @param {Record<string, Pane>} panes By the keys of their names. */
function tabs(panes) {
  const keys = Object.keys(panes);
  const handles = keys.map((key) => {
    const attributes = { role: "tab", id: `tab-${key}`, "aria-controls": `pane-${key}` };
    return button(`tab/${key}`, attributes, () => show(key), say(key));
  });
  const panels = Object.entries(panes).map(([key, pane]) =>
    el("div", { role: "tabpanel", id: `pane-${key}`, "aria-labelledby": `tab-${key}` }, pane.element),
  );
  const list = el("div", { role: "tablist" }, handles);
  const widen = button("widen", { class: "widen" }, () => setWide(!element.matches(".wide")), say("widen"));
  const element = el("section", { id: "panes", "aria-label": say("panes") }, el("div", "bar", list, widen), panels);

  /** @param {boolean} isWide */
  function setWide(isWide) {
    fill(widen, say(isWide ? "narrow" : "widen"));
    element.classList.toggle("wide", isWide);
  }

  /** @param {string} shown */
  function show(shown) {
    keys.forEach((key, at) => {
      Object.assign(handles[at] ?? {}, { ariaSelected: String(key === shown), tabIndex: key === shown ? 0 : -1 });
      // A frame that is not displayed has no size, and would lay its map out anew.
      panels[at]?.classList.toggle("behind", key !== shown);
    });
    const onShow = panes[shown]?.onShow;
    if (onShow) attempt(onShow);
  }

  list.addEventListener("keydown", ({ key, target }) => {
    const step = { ArrowLeft: keys.length - 1, ArrowRight: 1 }[key];
    const next = step && handles[(handles.findIndex((handle) => handle === target) + step) % keys.length];
    if (!next) return;
    next.focus();
    next.click();
  });
  show("game");
  return { element, show, narrow: () => setWide(false) };
}
