// The Studio's own words, in English or French.

import { FluentBundle, FluentResource } from "@fluent/bundle";
import { learnWords } from "../page/words.js";
import english from "./en.ftl";
import french from "./fr.ftl";

const CHOICE_KEY = "fronde-studio-language";
/** @type {Record<string, string>} */
const TEXTS = { en: english, fr: french };

export const LANGUAGES = Object.keys(TEXTS);
export const language = wantedLanguage();

const bundle = new FluentBundle(language, { useIsolating: false });
bundle.addResource(new FluentResource(TEXTS[language] ?? english));
// The dialogs are the page's.
learnWords(language, { close: say("close"), cancel: say("cancel") });

function wantedLanguage() {
  const wanted = [new URLSearchParams(location.search).get("lang"), remembered(CHOICE_KEY), ...navigator.languages];
  return wanted.map((code) => code?.split("-")[0] ?? "").find((code) => LANGUAGES.includes(code)) ?? "en";
}

/** @param {string} code */
export function changeLanguage(code) {
  remember(CHOICE_KEY, code);
  location.search = `?lang=${code}`;
}

/**
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function say(key, values) {
  const message = bundle.getMessage(key)?.value;
  if (!message) throw new Error(`there is no message "${key}"`);
  return bundle.formatPattern(message, values);
}

/** @param {number} time */
export function when(time) {
  return new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" }).format(time);
}

/**
 * A preference, which is lost without harm where storage is refused.
 * @param {string} key
 */
export function remembered(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(key, value);
  } catch {
    // It holds until the page is left.
  }
}
