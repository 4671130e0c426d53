// The project that is open. Every change to its files goes through `change`, which stores it at once.

/** @import { Contents, Files } from "./contents.js" */
/** @import { ProjectRecord, Reason } from "./database.js" */
import { enginePath } from "../engine/paths.js";
import { MANIFEST, packName } from "./contents.js";
import { addVersion, claim, listProjects, readFiles, writeProject } from "./database.js";

/** @typedef {Map<string, Contents | null>} Changes By path, with null for a file that goes. */

const BETWEEN_VERSIONS_MILLISECONDS = 5 * 60_000;
const THIS_TAB = freshId();
/** Tells the other tabs which project this one has taken. */
const tabs = new BroadcastChannel("fronde-studio");

export function freshId() {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((word) => word.toString(36)).join("");
}

export class Project {
  /** @type {"stored" | "unstored" | "taken"} The last means that another tab has it now. */
  keeping = "stored";
  /** @type {Files} Those of the other projects that this one needs, by the engine's paths. */
  neighbours = new Map();
  /** @type {Set<(changes: Changes) => void>} Also told, with no changes, when `keeping` or the record has changed. */
  listeners = new Set();
  /** @type {Set<string>} */
  #unstored = new Set();
  #writesUnderWay = 0;
  #lastVersionAt = 0;

  /**
   * @param {ProjectRecord} record
   * @param {Files} files
   */
  constructor(record, files) {
    this.record = record;
    this.files = files;
    tabs.addEventListener("message", ({ data }) => data === record.id && this.#become("taken"));
  }

  /**
   * It never takes the place of another, whatever its name.
   * @param {Files} files
   * @param {Partial<ProjectRecord>} [more]
   */
  static async create(files, more = {}) {
    const [id, now, name] = [freshId(), Date.now(), packName(files) ?? "?"];
    const record = { id, name, batch: id, createdAt: now, changedAt: now, downloadedAt: null, folder: null };
    const project = new Project({ ...record, owner: THIS_TAB, ...more }, files);
    await project.store();
    return project;
  }

  /** @param {string} id */
  static async open(id) {
    const record = await claim(id, THIS_TAB);
    if (!record) return null;
    tabs.postMessage(id);
    return new Project(record, await readFiles(id));
  }

  /** Whether leaving the page now would lose something. */
  get isAtRisk() {
    const isDownloaded = (this.record.downloadedAt ?? 0) >= this.record.changedAt;
    return this.#writesUnderWay > 0 || (this.keeping === "unstored" && !isDownloaded);
  }

  /** All that an engine needs, by its paths. */
  engineFiles() {
    /** @type {[string, Contents][]} */
    const own = [...this.files].map(([path, contents]) => [enginePath(path), contents]);
    return new Map([...own, ...this.neighbours]);
  }

  /**
   * Of several projects with the name that a manifest asks for, the one that came with this is taken, or else the
   * oldest. So a stranger's pack changes no project that is here already.
   * @param {string[]} bundled The names of the bundled packs, for which only one that came with this may stand in.
   */
  async findNeighbours(bundled) {
    const { id, batch } = this.record;
    /** @param {ProjectRecord} other */
    const rank = (other) => (other.batch === batch ? 0 : other.createdAt);
    const others = (await listProjects().catch(() => []))
      .filter((other) => other.id !== id && (other.batch === batch || !bundled.includes(other.name)))
      .sort((one, other) => rank(one) - rank(other));
    const [found, names, pending] = [new Map(), new Set([this.record.name]), [this.files]];
    for (const files of pending) {
      for (const [, name] of String(files.get(MANIFEST)).matchAll(/^\s*(?:\[dependencies\.)?["']?([^\s"'=\]]+)/gm)) {
        const needed = others.find((other) => other.name === name && !names.has(name));
        if (!needed) continue;
        names.add(needed.name);
        const its = await readFiles(needed.id);
        for (const [path, contents] of its) found.set(`${name}/${path}`, contents);
        pending.push(its);
      }
    }
    this.neighbours = found;
  }

  /**
   * @param {Changes} changes
   * @param {Reason} [reason] Any but `editing` first keeps a version, however recent the last one is.
   */
  change(changes, reason = "editing") {
    if (changes.size === 0) return;
    if (reason !== "editing" || Date.now() - this.#lastVersionAt > BETWEEN_VERSIONS_MILLISECONDS)
      this.keepVersion(reason);
    const { record } = this;
    for (const [path, contents] of changes) {
      if (contents === null) this.files.delete(path);
      else this.files.set(path, contents);
      this.#unstored.add(path);
      if (reason !== "folder" && !record.folder?.unwritten.includes(path)) record.folder?.unwritten.push(path);
    }
    Object.assign(record, { changedAt: Date.now(), name: packName(this.files) ?? record.name });
    this.store();
    for (const listener of this.listeners) listener(changes);
  }

  /**
   * @param {Files} files
   * @param {Reason} reason
   */
  replaceAll(files, reason) {
    /** @type {Changes} */
    const changes = new Map([...this.files.keys()].map((path) => [path, null]));
    for (const [path, contents] of files) changes.set(path, contents);
    this.change(changes, reason);
  }

  /** @param {Reason} reason */
  keepVersion(reason) {
    this.#lastVersionAt = Math.max(Date.now(), this.#lastVersionAt + 1);
    // If storage is failing, `store` says so.
    addVersion([this.record.id, this.#lastVersionAt, reason], new Map(this.files)).catch(() => {});
  }

  /** Stores the record, and every file that is not stored yet. */
  async store() {
    /** @type {Changes} */
    const changes = new Map([...this.#unstored].map((path) => [path, this.files.get(path) ?? null]));
    /** @type {Project["keeping"]} */
    let outcome = "unstored";
    this.#writesUnderWay++;
    try {
      outcome = (await writeProject(this.record, changes, this.files)) ? "stored" : "taken";
    } catch {
      // The page says so, and the next change tries again.
    }
    this.#writesUnderWay--;
    if (outcome === "taken" && changes.size > 0) this.keepVersion("other-tab");
    for (const [path, contents] of changes) {
      if (outcome === "stored" && (this.files.get(path) ?? null) === contents) this.#unstored.delete(path);
    }
    this.#become(outcome);
  }

  /** @param {Project["keeping"]} keeping */
  #become(keeping) {
    if (this.keeping !== "taken") this.keeping = keeping;
    for (const listener of this.listeners) listener(new Map());
  }
}
