// The ways out of the Studio: a zip of the project, the game as one file, and a link.

/** @import { Project } from "../keeping/project.js" */
/** @import { Bench } from "./workbench.js" */
import { field, openDialog } from "../../page/dialogs/dialog.js";
import { download, el, select } from "../../page/dom.js";
import { askToGoAhead, checkbox } from "../asking.js";
import { fetchOwn, generalEngine } from "../engine/engine.js";
import { bytesOf, fromBase64, toBase64 } from "../keeping/contents.js";
import { actionButton, notify } from "../notices.js";
import { say } from "../words.js";

export const LINK_START = "#pack=";
/** Browsers take far more, but many mail and chat programs would cut it. */
const MOST_LINK_LETTERS = 32_000;

/**
 * Every file, whatever mistakes it has. In base 64.
 * @param {Project} project
 * @param {string} folder
 */
function zipOf({ files }, folder) {
  return generalEngine.run("zip", {
    folder,
    files: [...files].map(([path, contents]) => [path, toBase64(bytesOf(contents))]),
  });
}

/** @param {Project} project */
export async function downloadZip(project) {
  const [{ name }, downloadedAt] = [project.record, Date.now()];
  download(`${name}.zip`, fromBase64(await zipOf(project, `${name}/`)));
  project.record.downloadedAt = downloadedAt;
  await project.store();
}

/** @param {Bench} bench */
export async function exportGame({ project, engine }) {
  await engine.run("describe");
  const [title, form] = [
    el("input"),
    select(
      {},
      ["html", "zip"].map((key) => [key, say(`export-${key}`)]),
      null,
    ),
  ];
  const [opens, designer] = [checkbox(say("export-opens"), true), checkbox(say("export-designer"), false)];
  const fields = [field(say("export-title"), title), field(say("export-form"), form), opens.row, designer.row];
  if (!(await askToGoAhead(say("export"), say("download"), el("p", {}, say("export-help")), ...fields))) return;
  const [worker, script, style] = await Promise.all(
    ["worker.js", "page.js", "page.css"].map(async (name) => (await fetchOwn(name)).text()),
  );
  const choices = {
    title: title.value.trim() || null,
    is_for_a_designer: designer.input.checked,
    opens_as_a_project: opens.input.checked,
    is_for_itch: form.value === "zip",
  };
  const player = new Uint8Array(await (await fetchOwn("engine.bin")).arrayBuffer());
  const name = `${project.record.name}${choices.is_for_itch ? "-itch" : ""}.${form.value}`;
  download(name, fromBase64(await engine.run("export", { ...choices, worker, script, style }, player)));
  notify(say("exported", { name }));
}

/** @param {Project} project */
export async function shareLink(project) {
  const packed = (await zipOf(project, "")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const link = new URL(".", location.href) + LINK_START + packed;
  if (link.length > MOST_LINK_LETTERS) return notify(say("link-too-long"), "news");
  const text = el("textarea", { readonly: true, rows: 5, "data-first": true, "aria-label": say("share") }, link);
  const said = el("p", { role: "status" });
  const copy = actionButton("copy", () => navigator.clipboard.writeText(link).then(() => said.append(say("copied"))), {
    class: "primary",
  });
  const isLocal = ["localhost", "127.0.0.1"].includes(location.hostname);
  const help = [el("p", {}, say("link-help")), isLocal && el("p", "reason", say("link-is-local"))];
  openDialog("link", say("share"), help, text, said, navigator.clipboard && el("div", "actions", copy));
  text.select();
}

/** @param {string} fragment Of a link that holds a pack. */
export function zipInALink(fragment) {
  try {
    return fromBase64(fragment.slice(LINK_START.length).replaceAll("-", "+").replaceAll("_", "/"));
  } catch {
    return new Uint8Array();
  }
}
