// What both screens have.

import { select } from "../../page/dom.js";
import { ownName } from "../../page/words.js";
import { attempt } from "../notices.js";
import { changeLanguage, language, LANGUAGES, say } from "../words.js";

export function languageSwitch() {
  const control = select(
    { "aria-label": say("language") },
    LANGUAGES.map((code) => [code, ownName(code)]),
    language,
  );
  control.addEventListener("change", () => changeLanguage(control.value));
  return control;
}

/** @type {(files: File[]) => Promise<unknown>} */
let take = () => Promise.resolve();

/** @param {typeof take} taker In place of the browser, which would leave the Studio to show the file. */
export function onDroppedFiles(taker) {
  take = taker;
}

/** @param {Window} target The Studio, or a frame in it. */
export function acceptDrops(target) {
  target.addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  target.addEventListener("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    attempt(() => take(files));
  });
}
