// The first screen: the ways to start a project, and those that this browser has.

/** @import { Files } from "../keeping/contents.js" */
/** @import { ProjectRecord } from "../keeping/database.js" */
import { field } from "../../page/dialogs/dialog.js";
import { button, el, fill, select } from "../../page/dom.js";
import { Refusal } from "../../page/engine/failures.js";
import { ownName } from "../../page/words.js";
import { askForFiles, askToGoAhead } from "../asking.js";
import { generalEngine } from "../engine/engine.js";
import { decoded, MOST_BYTES, packName } from "../keeping/contents.js";
import { listProjects, removeProject } from "../keeping/database.js";
import { canUseFolders, pickFolder, readFolder } from "../keeping/folder.js";
import { freshId, Project } from "../keeping/project.js";
import { actionButton, attempt, notices, notify } from "../notices.js";
import { language, LANGUAGES, say, when } from "../words.js";
import { languageSwitch, onDroppedFiles } from "./frame.js";
import { lastDownload } from "./safety.js";
import { zipInALink } from "./sharing.js";
import { openWorkbench } from "./workbench.js";

export const PROJECT_START = "#project=";

export async function openHome() {
  document.title = "Fronde Studio";
  const projects = el("ul", "rows");
  /** @type {(key: string, work: () => Promise<unknown>) => HTMLElement} */
  const way = (key, work) =>
    el(
      "li",
      {},
      actionButton(key, work, { class: key === "new-chapter" && "primary" }),
      el("p", {}, say(`${key}-help`)),
    );
  const ways = [
    way("new-chapter", () => startFrom("new-chapter")),
    way("new-mod", () => startFrom("new-mod")),
    way("new-copy", () => startFrom("new-copy")),
    way("open-file", async () => openFiles(await askForFiles(".zip,.html,.htm,.fronde"))),
    canUseFolders && way("open-folder", openFolder),
  ];
  const start = el("section", {}, el("h2", {}, say("start")), el("ul", "ways", ways));
  const kept = el("section", {}, el("h2", {}, say("your-projects")), projects, el("p", "faint", say("storage-help")));
  const header = el(
    "header",
    {},
    el("img", { src: "icon.svg", alt: "" }),
    el("h1", "names", "Fronde Studio"),
    languageSwitch(),
  );
  const licences = el("a", { href: "licences.txt" }, say("licences"));
  fill(document.body, header, el("main", { id: "home" }, el("p", "lead", say("lead")), start, kept, licences), notices);
  onDroppedFiles(openFiles);
  await drawProjects(projects);
}

/** @param {HTMLElement} list */
async function drawProjects(list) {
  const records = await listProjects().catch(() => null);
  if (!records?.length)
    return fill(list, el("li", records ? "faint" : "reason", say(records ? "no-project" : "no-storage")));
  /** @param {ProjectRecord} record */
  const row = (record) => {
    const { id, createdAt } = record;
    const older = records.filter((other) => other.name === record.name && other.createdAt < createdAt).length;
    const name = older > 0 ? `${record.name} (${older + 1})` : record.name;
    const remove = async () => {
      const question = el("p", {}, `${say("remove-question", { name })} ${lastDownload(record)}`);
      if (await askToGoAhead(say("remove-project"), say("remove-project"), question)) await removeProject(id);
      await drawProjects(list);
    };
    const details = el("small", {}, `${say("changed", { time: when(record.changedAt) })} ${lastDownload(record)}`);
    const attributes = { "aria-label": `${say("remove-project")} ${name}` };
    return el(
      "li",
      {},
      el("a", { href: PROJECT_START + id }, el("b", {}, name), details),
      button(`remove/${id}`, attributes, () => attempt(remove), say("remove-project")),
    );
  };
  fill(list, records.sort((one, other) => other.changedAt - one.changedAt).map(row));
}

/**
 * Opens the last.
 * @param {Files[]} packs
 * @param {Partial<ProjectRecord>} [more]
 */
async function begin(packs, more) {
  const batch = freshId();
  /** @type {Project[]} */
  const projects = [];
  for (const files of packs) projects.push(await Project.create(files, { batch, ...more }));
  const last = projects.at(-1);
  if (!last) return;
  // Only some browsers grant it, and it only makes clearing the projects less likely.
  navigator.storage?.persist?.().catch(() => {});
  history.pushState(null, "", PROJECT_START + last.record.id);
  await openWorkbench(last);
  if (projects.length > 1)
    notify(say("several-opened", { names: projects.map(({ record }) => record.name).join(", ") }), "news");
}

/** @param {"new-chapter" | "new-mod" | "new-copy"} task */
async function startFrom(task) {
  const name = el("input", { value: say(`${task}-name`), required: true, maxlength: 60 });
  const written = select(
    {},
    LANGUAGES.map((code) => [code, ownName(code)]),
    language,
  );
  const bundled = task === "new-chapter" ? [] : await generalEngine.run("list-bundled");
  const [of, about] = [
    select(
      {},
      bundled.map((pack) => [pack.name, pack.name]),
      "paris-1830",
    ),
    el("p", { class: "faint", lang: "en" }),
  ];
  const describe = () => fill(about, bundled.find((pack) => pack.name === of.value)?.description);
  of.addEventListener("change", describe);
  describe();
  const fields = [field(say("project-name"), name), bundled.length > 0 && field(say("bundled-pack"), of), about];
  if (
    !(await askToGoAhead(say(task), say("create"), ...fields, task !== "new-copy" && field(say("written-in"), written)))
  )
    return;
  await begin([decoded(await generalEngine.run(task, { name: name.value, language: written.value, of: of.value }))]);
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
async function packsIn(name, bytes) {
  return (await generalEngine.run("open", { name }, bytes)).map(decoded);
}

/** @param {File[]} files */
async function openFiles(files) {
  const packs = [];
  for (const file of files) {
    try {
      if (file.size > MOST_BYTES) throw new Refusal({ error: say("project-too-large") });
      packs.push(...(await packsIn(file.name, new Uint8Array(await file.arrayBuffer()))));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return notify(say("cannot-open", { name: file.name, cause: error.message }), "bad");
    }
  }
  await begin(packs);
}

async function openFolder() {
  const handle = await pickFolder();
  if (!handle) return;
  // Two projects on one folder would each take the other's writes for a stranger's.
  for (const { id, folder } of await listProjects().catch(() => [])) {
    if (await folder?.handle.isSameEntry(handle)) return void (location.hash = PROJECT_START + id);
  }
  const { files, folder } = await readFolder(handle);
  await begin([files], { folder });
}

/** @param {string} fragment */
export async function offerLink(fragment) {
  history.replaceState(null, "", "#");
  const packs = await packsIn("", zipInALink(fragment)).catch((error) =>
    error instanceof Refusal ? [] : Promise.reject(error),
  );
  if (!packs[0]) return notify(say("link-damaged"), "bad");
  const question = el("p", {}, say("link-question", { name: packName(packs[0]) ?? "?", count: packs[0].size }));
  if (await askToGoAhead(say("link-title"), say("open"), question)) await begin(packs);
}
