// Keeps one game: as a save, or as a test.

/** @import { Lobby, State } from "../types.js" */
import { button, download, el, fill } from "../dom.js";
import { ask, command } from "../engine/api.js";
import { Refusal } from "../engine/failures.js";
import { DESIGNER, session, show, view } from "../session.js";
import { word } from "../words.js";
import { closingButton, confirm, field, openDialog, openWith } from "./dialog.js";

/**
 * Without what a file's name cannot hold.
 * @param {string} text
 */
export function asFileName(text) {
  return (
    text
      .replace(/[\p{Cc}/\\:*?"<>|]/gu, " ")
      .replace(/^[. ]+/, "")
      .slice(0, 60)
      .trim() || "game"
  );
}

/** @param {State} state */
function suggestedName({ turn }) {
  const title = asFileName(session.lobby?.table?.title ?? "");
  return turn === null ? title : `${title} - ${word("turn", { number: turn })}`;
}

/**
 * @param {Lobby} lobby
 * @param {State} state
 */
export function openSave(lobby, state) {
  const stem = suggestedName(state);
  if (!lobby.is_served) return openWith(word("save"), ask("save", null), ({ text }) => download(`${stem}.json`, text));
  return openWith(word("save"), ask("saves", null), ({ files }) => {
    let value = stem;
    for (let copy = 2; files.includes(`${value}.json`); copy++) value = `${stem} (${copy})`;
    const name = el("input", { "data-first": true, value });
    const send = closingButton("save", { class: "primary" }, () => save(name.value, false), word("save"));
    name.addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      send.click();
    });
    openDialog("save", word("save"), field(word("save-name"), name), el("div", "actions", send));
    name.select();
  });
}

/**
 * @param {string} name
 * @param {boolean} replaces
 */
function save(name, replaces) {
  const saved = command("save", view(), { name, replaces }).catch((error) => {
    if (!(error instanceof Refusal && error.sort === "taken")) throw error;
    confirm(word("save"), error.message, word("replace"), () => save(name, true));
  });
  return openWith(word("save"), saved, (result) => result && show({ notice: word("saved", result) }));
}

/** @param {State} state */
export function openExport(state) {
  if (state.view === DESIGNER || state.deciding === null) return exportTest(state, state.view);
  return confirm(word("export"), word("export-secrets"), word("export-anyway"), () => exportTest(state, DESIGNER));
}

/**
 * @param {State} state
 * @param {string} as
 */
function exportTest(state, as) {
  return openWith(word("export"), ask("test", as), ({ text }) => {
    const code = el("textarea", { readonly: true, rows: 16, wrap: "off", "aria-label": word("export") }, text);
    const status = el("span", { role: "status" });
    const copy = async () => {
      code.select();
      try {
        await navigator.clipboard.writeText(text);
        fill(status, word("copied"));
      } catch {
        fill(status, word("copy-by-hand"));
      }
    };
    const keep = button("download", {}, () => download(`${suggestedName(state)}.fronde`, text), word("download"));
    const actions = el("div", "actions", status, keep, button("copy", { class: "primary" }, copy, word("copy")));
    openDialog("export wide", word("export"), el("p", {}, word("export-help")), code, actions);
  });
}
