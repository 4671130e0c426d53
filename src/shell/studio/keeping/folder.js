// Keeps a project and a real folder alike, in the browsers that let a page write to one.
//
// Invariant: a file that another program has changed is never written over. If both have changed it, the folder's
// wins, and the Studio's stays in a version.

/** @import { Files } from "./contents.js" */
/** @import { FolderLink } from "./database.js" */
/** @import { Changes, Project } from "./project.js" */
import { say } from "../words.js";
import { belongsInAPack, contentsOf, isFitPath, MANIFEST, MOST_BYTES } from "./contents.js";

/** @type {FileSystemHandlePermissionDescriptor & {mode: "readwrite"}} */
const TO_WRITE = { mode: "readwrite" };
const MOST_ENTRIES = 20_000;

export const canUseFolders = "showDirectoryPicker" in window;

/** Gives null if the author picks none. */
export function pickFolder() {
  return showDirectoryPicker(TO_WRITE).catch((error) => (error.name === "AbortError" ? null : Promise.reject(error)));
}

/** @param {File} file */
function stampOf(file) {
  return `${file.lastModified} ${file.size}`;
}

/**
 * The files that could be part of a pack. All others in the folder are left alone.
 * @param {FileSystemDirectoryHandle} top
 */
async function list(top) {
  /** @type {Map<string, File>} */
  const found = new Map();
  /** @type {[string, FileSystemDirectoryHandle][]} */
  const pending = [["", top]];
  let [entries, bytes] = [0, 0];
  for (const [prefix, folder] of pending) {
    for await (const [name, entry] of folder.entries()) {
      const path = prefix + name;
      if (++entries > MOST_ENTRIES || bytes > MOST_BYTES) throw new Error(say("folder-too-large"));
      if (!isFitPath(path)) continue;
      if (entry.kind === "directory") {
        pending.push([`${path}/`, entry]);
      } else if (belongsInAPack(path)) {
        const file = await entry.getFile();
        bytes += file.size;
        found.set(path, file);
      }
    }
  }
  return found;
}

/**
 * @param {string} path
 * @param {File} file
 */
async function read(path, file) {
  return contentsOf(path, new Uint8Array(await file.arrayBuffer()));
}

/**
 * @param {FileSystemDirectoryHandle} handle
 * @returns {Promise<{files: Files, folder: FolderLink}>}
 */
export async function readFolder(handle) {
  if (!(await handle.getFileHandle(MANIFEST).catch(() => null))) throw new Error(say("folder-is-no-pack"));
  const [found, files] = [await list(handle), new Map()];
  for (const [path, file] of found) files.set(path, await read(path, file));
  return { files, folder: { handle, stamps: [...found].map(([path, file]) => [path, stampOf(file)]), unwritten: [] } };
}

/**
 * @param {Project} project
 * @param {FileSystemDirectoryHandle} handle
 */
export async function moveInto(project, handle) {
  for await (const name of handle.keys()) if (!name.startsWith(".")) throw new Error(say("folder-not-empty"));
  project.record.folder = { handle, stamps: [], unwritten: [...project.files.keys()] };
  await project.store();
}

/**
 * A browser asks again at each visit, and only after a click.
 * @param {FolderLink} link
 * @param {boolean} mayAsk
 */
export async function isAllowed({ handle }, mayAsk) {
  return (await (mayAsk ? handle.requestPermission(TO_WRITE) : handle.queryPermission(TO_WRITE))) === "granted";
}

/**
 * Gives the paths that both sides had changed.
 * @param {Project} project
 * @param {FolderLink} link
 */
export async function synchronise(project, link) {
  const [found, stamps] = [await list(link.handle), new Map(link.stamps)];
  /** @type {Changes} */
  const theirs = new Map();
  for (const [path, file] of found) if (stamps.get(path) !== stampOf(file)) theirs.set(path, await read(path, file));
  for (const path of stamps.keys()) if (!found.has(path) && belongsInAPack(path)) theirs.set(path, null);
  if (theirs.size === 0 && link.unwritten.length === 0) return [];

  for (const [path, contents] of theirs) {
    const file = found.get(path);
    if (file) stamps.set(path, stampOf(file));
    else stamps.delete(path);
    if (contents === (project.files.get(path) ?? null)) theirs.delete(path);
  }
  const clashes = link.unwritten.filter((path) => theirs.has(path));
  Object.assign(link, { stamps: [...stamps], unwritten: link.unwritten.filter((path) => !theirs.has(path)) });
  project.change(theirs, "folder");

  for (const path of [...link.unwritten]) {
    const contents = project.files.get(path);
    const written = await write(link.handle, path, contents, stamps.has(path));
    if (written) stamps.set(path, stampOf(written));
    else stamps.delete(path);
    link.stamps = [...stamps];
    if (project.files.get(path) === contents) link.unwritten = link.unwritten.filter((other) => other !== path);
  }
  await project.store();
  return clashes;
}

/**
 * @param {FileSystemDirectoryHandle} top
 * @param {string} path
 * @param {import("./contents.js").Contents | undefined} contents With none, the file is removed.
 * @param {boolean} isThere
 */
async function write(top, path, contents, isThere) {
  if (contents === undefined && !isThere) return null;
  const names = path.split("/");
  const name = names.pop() ?? path;
  let folder = top;
  for (const inner of names) folder = await folder.getDirectoryHandle(inner, { create: true });
  if (contents === undefined) return folder.removeEntry(name).then(() => null);
  const handle = await folder.getFileHandle(name, { create: true });
  const stream = await handle.createWritable();
  await stream.write(contents);
  await stream.close();
  return handle.getFile();
}
