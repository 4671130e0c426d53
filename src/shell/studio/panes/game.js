// The game beside the editor: the players' page in a frame, on an engine of its own.

/** @import { Reply } from "../../page/engine/failures.js" */
/** @import { Host } from "../../page/engine/studio.js" */
/** @import { Bench, Pane } from "../screens/workbench.js" */
import { el, fill } from "../../page/dom.js";
import { answerIn, Crash } from "../../page/engine/failures.js";
import { Storage } from "../../page/engine/storage.js";
import { Engine } from "../engine/engine.js";
import { projectPath, shownName } from "../engine/paths.js";
import { attempt, inWords, notify } from "../notices.js";
import { acceptDrops } from "../screens/frame.js";
import { language, say } from "../words.js";
import { afterEdits } from "./parts.js";

/**
 * @param {Bench} bench
 * @returns {Pane}
 */
export function gamePane(bench) {
  const { project, editor } = bench;
  const folder = `studio/${project.record.id}`;
  const storage = new Storage([folder]);
  const loaded = storage.load();
  let files = project.engineFiles();
  const engine = new Engine(() => files);
  const element = el("div", "game", el("p", "waiting", say("starting")));
  let isOpen = false;

  /** @type {Host["ask"]} */
  async function ask(request) {
    await loaded;
    const stored = [...(isOpen ? [] : storage.files)].map(([path, text]) => [path.slice(folder.length + 1), text]);
    try {
      const call = { play: JSON.stringify(request), stored: JSON.stringify(Object.fromEntries(stored)), language };
      /** @type {Reply & {writes?: Record<string, string>}} */
      const reply = JSON.parse((await engine.call(call)).reply);
      isOpen = reply.writes !== undefined;
      const writes = Object.entries(reply.writes ?? {}).map(([path, text]) => [`${folder}/${path}`, text]);
      await storage.write(Object.fromEntries(writes));
      if (reply.refusal && !isOpen) wait(reply);
      return reply;
    } catch (error) {
      isOpen = false;
      if (!(error instanceof Crash)) throw error;
      return { crash: error.message };
    }
  }

  /** @param {Reply} reply Why there is no game. */
  function wait(reply) {
    try {
      answerIn(reply);
    } catch (error) {
      fill(element, el("p", "waiting", el("b", {}, say("no-game-yet")), inWords(error)));
    }
  }

  /** @type {Host} */
  const host = {
    ask,
    storageFault: () => storage.fault,
    nameOf: shownName,
    showLine: (file, line) => editor.showLine(file, line),
    movePlace: (level, shown) => attempt(() => movePlace(bench, level, shown).finally(catchUp)),
  };

  async function catchUp() {
    const { changedAt } = project.record;
    files = project.engineFiles();
    if (element.querySelector("iframe")) await host.afterAnEdit?.();
    else await open();
    if (project.record.changedAt === changedAt) element.setAttribute("aria-busy", "false");
  }

  async function open() {
    const reply = await ask({ ask: ["version", {}] });
    if (!isOpen) wait(reply);
    else if (!element.querySelector("iframe")) fill(element, newFrame());
  }

  function newFrame() {
    const frame = Object.assign(el("iframe", { src: "game.html", title: say("game") }), { host });
    frame.addEventListener("load", () => frame.contentWindow && acceptDrops(frame.contentWindow));
    return frame;
  }

  project.listeners.add((changes) => changes.size > 0 && element.setAttribute("aria-busy", "true"));
  afterEdits(project, () => attempt(catchUp));
  attempt(catchUp);
  return { element };
}

/**
 * @param {Bench} bench
 * @param {number | null} level
 * @param {[string, [number, number]][]} shown
 */
async function movePlace({ project, engine }, level, shown) {
  const { changedAt } = project.record;
  const texts = Object.entries(await engine.run("move-place", { level, shown }));
  if (project.record.changedAt !== changedAt) return notify(say("changed-meanwhile"), "news");
  project.change(new Map(texts.map(([file, text]) => [projectPath(file) ?? file, text])));
}
