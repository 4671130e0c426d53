// Tells the author where their work is kept, and lets them go back to an earlier version.

/** @import { Project } from "../keeping/project.js" */
import { closeDialogs, closingButton, openDialog } from "../../page/dialogs/dialog.js";
import { button, el, fill } from "../../page/dom.js";
import { listVersions, readVersion } from "../keeping/database.js";
import { isAllowed, synchronise } from "../keeping/folder.js";
import { actionButton, attempt, inWords, notify } from "../notices.js";
import { say, when } from "../words.js";
import { downloadZip } from "./sharing.js";

const FOLDER_POLL_MILLISECONDS = 1000;

/** @param {import("../keeping/database.js").ProjectRecord} record */
export function lastDownload({ downloadedAt, changedAt }) {
  if (downloadedAt === null) return say("never-downloaded");
  return say(changedAt > downloadedAt ? "changed-since-download" : "downloaded", { time: when(downloadedAt) });
}

/**
 * @param {Project} project
 * @param {HTMLElement} bench What must not be used once another tab has the project.
 */
export function safety(project, bench) {
  const [status, alarm] = [el("p", { id: "keeping" }), el("div", { id: "alarm", role: "alert" })];
  /** @type {string | null} Why the folder is not being written. */
  let folderFault = null;
  let drawn = "";

  function draw() {
    const { keeping, record } = project;
    const where =
      record.folder && !folderFault ? say("kept-in-folder", { name: record.folder.handle.name }) : say("kept");
    fill(status, keeping === "stored" && `${where} `, lastDownload(record));
    if (drawn === `${keeping} ${folderFault}`) return;
    drawn = `${keeping} ${folderFault}`;
    /** @type {(text: string, action: HTMLElement) => void} */
    const raise = (text, action) =>
      fill(alarm, el("div", "banner bad", el("div", "content", el("strong", {}, text), action)));
    bench.inert = keeping === "taken";
    if (keeping === "taken") {
      closeDialogs();
      raise(
        say("taken"),
        button("take-back", {}, () => location.reload(), say("take-back")),
      );
    } else if (keeping === "unstored") {
      raise(
        say("unstored"),
        actionButton("download-zip", () => downloadZip(project)),
      );
    } else if (folderFault) {
      raise(
        folderFault,
        actionButton("folder-allow", async () => record.folder && isAllowed(record.folder, true)),
      );
    } else {
      fill(alarm);
    }
  }

  async function followTheFolder() {
    const { folder } = project.record;
    if (folder && project.keeping !== "taken") {
      try {
        folderFault = (await isAllowed(folder, false)) ? null : say("folder-not-allowed", { name: folder.handle.name });
        const clashes = folderFault ? [] : await synchronise(project, folder);
        if (clashes.length > 0) notify(say("folder-clash", { paths: clashes.join(", ") }), "news");
      } catch (error) {
        folderFault = `${say("folder-fault", { name: folder.handle.name })} ${inWords(error)}`;
      }
    } else {
      folderFault = null;
    }
    draw();
    setTimeout(followTheFolder, FOLDER_POLL_MILLISECONDS);
  }

  project.listeners.add(draw);
  addEventListener("beforeunload", (event) => project.isAtRisk && event.preventDefault());
  followTheFolder();
  return { status, alarm };
}

/** @param {Project} project */
export async function openVersions(project) {
  const rows = (await listVersions(project.record.id)).map((key) => {
    const restore = async () => {
      project.replaceAll(await readVersion(key), "restoring");
      notify(say("restored", { time: when(key[1]) }));
    };
    const label = [el("b", {}, when(key[1])), el("small", {}, say(`version-${key[2]}`))];
    return el(
      "li",
      {},
      closingButton(`version/${key[1]}`, {}, () => attempt(restore), label),
    );
  });
  openDialog(
    "versions",
    say("versions"),
    el("p", {}, say(rows.length > 0 ? "versions-help" : "no-version")),
    el("ul", "rows", rows),
  );
}
