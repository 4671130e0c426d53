// The projects in IndexedDB. This is a stored format, which `docs/studio.md` describes.
//
// Invariant: only the tab that opened a project last can change it.

/** @import { Contents, Files } from "./contents.js" */
import { completion, inTime } from "../../page/engine/storage.js";

const DATABASE = "fronde-studio";
const FORMAT = 1;
const RECENT_VERSIONS = 30;
/** Of those before, the last of each day is kept, up to this many. */
const DAILY_VERSIONS = 30;
const DAY_MILLISECONDS = 86_400_000;

/**
 * @typedef {object} FolderLink
 * @property {FileSystemDirectoryHandle} handle
 * @property {[path: string, stamp: string][]} stamps Of each file, as it was last read or written there.
 * @property {string[]} unwritten The paths that have changed since.
 */

/**
 * @typedef {object} ProjectRecord
 * @property {string} id
 * @property {string} name
 * @property {string} batch The same for projects that came in one file.
 * @property {number} createdAt
 * @property {number} changedAt
 * @property {number | null} downloadedAt
 * @property {string | null} owner The tab that opened it last.
 * @property {FolderLink | null} folder
 */

/** @typedef {"editing" | "removal" | "replacement" | "restoring" | "folder" | "other-tab"} Reason */
/** @typedef {[project: string, time: number, reason: Reason]} VersionKey */

/** @type {Promise<IDBDatabase> | null} */
let opened = null;

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function open() {
  const opening = indexedDB.open(DATABASE, FORMAT);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("projects", { keyPath: "id" });
    opening.result.createObjectStore("files");
    opening.result.createObjectStore("versions");
  };
  return inTime(result(opening));
}

/**
 * @template Result
 * @param {IDBTransactionMode} mode
 * @param {(stores: Record<"projects" | "files" | "versions", IDBObjectStore>) => Promise<Result>} work
 */
async function transact(mode, work) {
  const transaction = (await (opened ??= open())).transaction(["projects", "files", "versions"], mode);
  /** @param {string} name */
  const store = (name) => transaction.objectStore(name);
  const stores = { projects: store("projects"), files: store("files"), versions: store("versions") };
  const [outcome] = await Promise.all([work(stores), completion(transaction)]);
  return outcome;
}

/** @param {string} id An empty list sorts after any text or number. */
function allOf(id) {
  return IDBKeyRange.bound([id], [id, []]);
}

/** @returns {Promise<ProjectRecord[]>} */
export function listProjects() {
  return transact("readonly", ({ projects }) => result(projects.getAll()));
}

/**
 * @param {string} id
 * @returns {Promise<Files>}
 */
export function readFiles(id) {
  return transact("readonly", async ({ files }) => {
    const [keys, contents] = await Promise.all([result(files.getAllKeys(allOf(id))), result(files.getAll(allOf(id)))]);
    return new Map(keys.map((key, at) => [/** @type {[string, string]} */ (key)[1], contents[at]]));
  });
}

/**
 * Makes a tab the owner of a project. Gives nothing if there is no such project.
 * @param {string} id
 * @param {string} owner
 * @returns {Promise<ProjectRecord | undefined>}
 */
export function claim(id, owner) {
  return transact("readwrite", async ({ projects }) => {
    const record = await result(projects.get(id));
    if (record) projects.put(Object.assign(record, { owner }));
    return record;
  });
}

/**
 * Gives false, and writes nothing, if another tab owns the project.
 * @param {ProjectRecord} record
 * @param {Map<string, Contents | null>} changes
 * @param {Files} all Written too if the project is not there, as when the browser has cleared it.
 */
export function writeProject(record, changes, all) {
  return transact("readwrite", async ({ projects, files }) => {
    const present = await result(projects.get(record.id));
    if (present && present.owner !== record.owner) return false;
    projects.put(record);
    for (const [path, contents] of present ? changes : all) {
      if (contents === null) files.delete([record.id, path]);
      else files.put(contents, [record.id, path]);
    }
    return true;
  });
}

/** @param {string} id */
export function removeProject(id) {
  return transact("readwrite", async ({ projects, files, versions }) => {
    projects.delete(id);
    files.delete(allOf(id));
    versions.delete(allOf(id));
  });
}

/**
 * @param {VersionKey} key
 * @param {Files} files
 */
export function addVersion(key, files) {
  return transact("readwrite", async ({ versions }) => {
    versions.put([...files], key);
    const older = /** @type {VersionKey[]} */ (await result(versions.getAllKeys(allOf(key[0])))).slice(
      0,
      -RECENT_VERSIONS,
    );
    const lastOfEachDay = new Map(older.map((one) => [Math.floor(one[1] / DAY_MILLISECONDS), one]));
    const kept = [...lastOfEachDay.values()].slice(-DAILY_VERSIONS);
    for (const one of older) if (!kept.includes(one)) versions.delete(one);
  });
}

/**
 * The latest first.
 * @param {string} id
 */
export async function listVersions(id) {
  const keys = await transact("readonly", ({ versions }) => result(versions.getAllKeys(allOf(id))));
  return /** @type {VersionKey[]} */ (keys).reverse();
}

/**
 * @param {VersionKey} key
 * @returns {Promise<Files>}
 */
export async function readVersion(key) {
  const files = await transact("readonly", ({ versions }) => result(versions.get(key)));
  if (!files) throw new Error("that version is no longer kept");
  return new Map(files);
}
