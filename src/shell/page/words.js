// The page's own words, which the server takes from `src/present/words/page-*.ftl`.

import { get } from "./api.js";

/** @type {{language: string, words: Record<string, string>}} */
let known = { language: "", words: {} };

/**
 * Fetches the words, unless they are already in this language.
 * @param {string} language
 */
export async function learnWords(language) {
  if (known.language === language) return;
  known = await get("words", null);
  document.documentElement.lang = known.language;
}

/**
 * @param {string} key A message's name, without `page-`.
 * @param {Record<string, string | number>} [values]
 */
export function word(key, values = {}) {
  return (known.words[key] ?? key).replace(/\{\s*([\w-]+)\s*\}/g, (whole, name) => String(values[name] ?? whole));
}

/**
 * Content names things as they stand in mid-sentence; a heading needs a capital.
 * @param {string} text
 */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
