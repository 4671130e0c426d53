// The bar at the top: which game this is, whose view is shown, and what can be done with the game as a whole.

/** @import { State } from "./types.js" */
import { openDialog } from "./dialog.js";
import { button, el, select } from "./dom.js";
import { openNewGame } from "./new-game.js";
import { openExport, openLoad, openSave } from "./saves.js";
import { seatShape } from "./seats.js";
import { changeLanguage, changeView, DESIGNER } from "./session.js";
import { finding } from "./source.js";
import { openTurns } from "./turns.js";
import { capital, word } from "./words.js";

/** @param {State} state */
export function header(state) {
  const names = state.introduction.map(({ name }) => capital(name));
  const title = names.pop() ?? capital(state.pack);
  document.title = `${title} · Fronde`;
  const hasIntroduction = state.introduction.some(({ text }) => text);
  const { warnings } = state;

  return [
    el(
      "h1",
      {},
      names.length > 0 && el("small", {}, names.join(" · ")),
      hasIntroduction ? button("about", { title: word("about") }, () => openIntroduction(state), title) : title,
    ),
    el(
      "nav",
      { "aria-label": word("menu") },
      warnings.length > 0 &&
        button(
          "warnings",
          { class: "warnings", "aria-label": word("warnings", { count: warnings.length }) },
          () => openDialog("findings", word("warnings", { count: warnings.length }), warnings.map(finding)),
          `⚠ ${warnings.length}`,
        ),
      button("new-game", {}, () => openNewGame(state), word("new-game")),
      state.turn !== null && button("turns", {}, () => openTurns(state), word("go-back")),
      button("save", {}, () => openSave(state), word("save")),
      button("load", {}, openLoad, word("load")),
      button("export", {}, () => openExport(state), word("export")),
    ),
    el("div", "switches", viewSwitch(state), state.languages.length > 1 && languageSwitch(state)),
  ];
}

/** @param {State} state */
function viewSwitch(state) {
  /** @type {[string, string][]} */
  const views = state.players.map(({ id, name }, seat) => [id, `${seatShape(seat)} ${capital(name)}`]);
  const control = select({ id: "view", "data-key": "view" }, [...views, [DESIGNER, word("designer")]], state.view);
  control.addEventListener("change", () => changeView(control.value));
  return el("span", {}, el("label", { for: "view" }, word("view")), control);
}

/** @param {State} state */
function languageSwitch(state) {
  const attributes = { "data-key": "language", "aria-label": word("language") };
  const control = select(attributes, state.languages.map((code) => [code, ownName(code)]), state.language);
  control.addEventListener("change", () => changeLanguage(control.value));
  return control;
}

/**
 * A language's name in that language.
 * @param {string} code
 */
function ownName(code) {
  try {
    return capital(new Intl.DisplayNames([code], { type: "language" }).of(code) ?? code);
  } catch {
    return code;
  }
}

/** @param {State} state */
function openIntroduction(state) {
  openDialog(
    "introduction",
    word("about"),
    state.introduction.flatMap(({ name, text }) => [el("h3", {}, capital(name)), el("p", {}, text)]),
    state.seed !== null && el("p", "faint", word("seed-is", { seed: String(state.seed) })),
  );
}
