// The names by which the engine knows files.

/** As in `src/shell/browser/studio/project.rs`. */
export const PROJECT_FOLDER = "_/";
const BUNDLED_FOLDER = "<bundled>/";
const OWN_SCHEME = "studio:";
const BUNDLED_SCHEME = "bundled:";

/** @param {string} path In the project. */
export function enginePath(path) {
  return PROJECT_FOLDER + path;
}

/** @param {string} path Among the bundled packs. */
export function bundledFile(path) {
  return BUNDLED_FOLDER + path;
}

/**
 * Gives null for a file of another pack.
 * @param {string} file As the engine names it.
 */
export function projectPath(file) {
  return file.startsWith(PROJECT_FOLDER) ? file.slice(PROJECT_FOLDER.length) : null;
}

/** @param {string} file As the engine names it. */
export function bundledPath(file) {
  return file.startsWith(BUNDLED_FOLDER) ? file.slice(BUNDLED_FOLDER.length) : null;
}

/** @param {string} file As the engine names it. */
export function shownName(file) {
  return projectPath(file) ?? bundledPath(file) ?? file;
}

/** @param {string} file */
export function uriOf(file) {
  const bundled = bundledPath(file);
  const path = (bundled ?? file).split("/").map(encodeURIComponent).join("/");
  return (bundled === null ? OWN_SCHEME : BUNDLED_SCHEME) + path;
}

/** @param {string} uri */
export function fileAt(uri) {
  const path = decodeURIComponent(uri.slice(uri.indexOf(":") + 1));
  return uri.startsWith(OWN_SCHEME) ? path : bundledFile(path);
}
