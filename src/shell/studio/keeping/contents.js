// What a file holds, as text or as bytes, and the ways in which it travels.

/** @typedef {string | Uint8Array<ArrayBuffer>} Contents A text has `\n` line ends. */
/** @typedef {Map<string, Contents>} Files By their paths. */

export const MANIFEST = "pack.toml";
/** As `ZIP_BYTES` in `src/source/limits.rs`, since a project must be able to leave as a zip. */
export const MOST_BYTES = 64 << 20;

const TEXT = /(\.(fronde|toml|ftl|md|txt)|(^|\/)(readme|licen[sc]e|copying|credits)[^./]*)$/i;
/** @type {Record<string, string>} */
const PICTURE_TYPES = {
  svg: "image/svg+xml",
  png: "image/png",
  jpg: "image/jpeg",
  jpeg: "image/jpeg",
  webp: "image/webp",
};

/** @param {string} path */
export function isText(path) {
  return TEXT.test(path);
}

/** @param {string} path Sheets are kept as bytes, since Excel needs a file to stay in the encoding that it expects. */
export function isASheet(path) {
  return /\.(csv|tsv|xlsx|ods)$/i.test(path);
}

/** @param {string} path */
export function isEditedAsAGrid(path) {
  return /\.(csv|tsv)$/i.test(path);
}

/** @param {string} path */
export function belongsInAPack(path) {
  return isText(path) || isASheet(path) || pictureType(path) !== undefined;
}

/** @param {string} path */
export function pictureType(path) {
  const ending = path.slice(path.lastIndexOf(".") + 1).toLowerCase();
  return Object.hasOwn(PICTURE_TYPES, ending) ? PICTURE_TYPES[ending] : undefined;
}

/**
 * Whether a file could have this path on any system, and stay in its pack.
 * @param {string} path
 */
export function isFitPath(path) {
  return path
    .split("/")
    .every((name) => /^[^.#\s<>:"\\|?*\p{Cc}][^<>:"\\|?*\p{Cc}]*$/u.test(name) && !/[.~\s]$/.test(name));
}

/**
 * @param {string} path
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @returns {Contents}
 */
export function contentsOf(path, bytes) {
  if (!isText(path)) return bytes;
  const mark = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()];
  let text;
  try {
    text = new TextDecoder(mark ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Older editors on Windows save so.
    text = new TextDecoder("windows-1252").decode(bytes);
  }
  return text.replace(/\r\n?/g, "\n");
}

/** @param {Contents} contents */
export function bytesOf(contents) {
  return typeof contents === "string" ? new TextEncoder().encode(contents) : contents;
}

/** @param {Uint8Array} bytes */
export function toBase64(bytes) {
  let letters = "";
  for (let at = 0; at < bytes.length; at += 8192) letters += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return btoa(letters);
}

/** @param {string} text */
export function fromBase64(text) {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < letters.length; at++) bytes[at] = letters.charCodeAt(at);
  return bytes;
}

/**
 * @param {[path: string, base64: string][]} encoded
 * @returns {Files}
 */
export function decoded(encoded) {
  return new Map(encoded.map(([path, text]) => [path, contentsOf(path, fromBase64(text))]));
}

/**
 * Read loosely, since a project keeps its name while its manifest has a mistake.
 * @param {Files} files
 */
export function packName(files) {
  const manifest = files.get(MANIFEST);
  const name =
    typeof manifest === "string" && manifest.match(/^\s*name\s*=\s*["'](\p{L}[\p{L}\p{M}\p{N}_-]*)["']/mu)?.[1];
  return name ? name.normalize() : null;
}
