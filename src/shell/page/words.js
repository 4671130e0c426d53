// The page's own words, which the engine takes from `src/compile/translation/messages/*/page.ftl`.

/** @type {Record<string, string>} */
let known = {};

/**
 * @param {string} language
 * @param {Record<string, string>} words
 */
export function learnWords(language, words) {
  known = words;
  document.documentElement.lang = language;
}

/**
 * @param {string} key A message's name, without `page-`.
 * @param {Record<string, string | number>} [values]
 */
export function word(key, values = {}) {
  return (known[key] ?? key).replace(/\{\s*([\w-]+)\s*\}/g, (whole, name) => String(values[name] ?? whole));
}

/**
 * Content names things as they stand in mid-sentence; a heading needs a capital.
 * @param {string} text
 */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * A language's name in that language.
 * @param {string} code
 */
export function ownName(code) {
  try {
    return capital(new Intl.DisplayNames([code], { type: "language" }).of(code) ?? code);
  } catch {
    return code;
  }
}

/**
 * For comparing what is typed, whatever its capitals and accents.
 * @param {string} text
 */
export function plain(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}
