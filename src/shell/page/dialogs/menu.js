// All that can be done with the game as a whole, and the designer's choice of view.

/** @import { Lobby, State } from "../types.js" */
import { changeView, goToTheTitle } from "../actions.js";
import { el } from "../dom.js";
import { languageSwitch } from "../header.js";
import { openBriefing, openRules } from "../screens/briefing.js";
import { emblem } from "../seats.js";
import { DESIGNER } from "../session.js";
import { capital, word } from "../words.js";
import { closingButton, field, openDialog } from "./dialog.js";
import { openGames, openPlaytest } from "./games.js";
import { openExport, openSave } from "./saves.js";
import { openTurns } from "./turns.js";

/**
 * @param {Lobby} lobby
 * @param {State} state
 */
export function openMenu(lobby, state) {
  /** @type {(key: string, action: () => unknown) => HTMLElement} */
  const item = (key, action) => el("li", {}, closingButton(`menu/${key}`, {}, action, word(key)));
  const languages = languageSwitch(lobby);
  const items = [
    item("briefing", () => openBriefing(state)),
    item("rules", () => openRules(state)),
    state.turn !== null && item("go-back", openTurns),
    item("new-game", goToTheTitle),
    item("games", openGames),
    item(lobby.is_served ? "save" : "download-save", () => openSave(lobby, state)),
    item("send-games", openPlaytest),
    lobby.is_for_a_designer && item("view", () => openViews(state)),
    lobby.is_for_a_designer && item("export", () => openExport(state)),
  ];
  const dialog = openDialog(
    "menu",
    word("menu"),
    el("ul", "rows", items),
    languages && field(word("language"), languages),
  );
  languages?.addEventListener("change", () => dialog.close());
}

/**
 * Each view is a button, since an arrow key in a list would show a secret by a slip.
 * @param {State} state
 */
export function openViews(state) {
  /** @type {(id: string, name: string, seat: number | null) => HTMLElement} */
  const item = (id, name, seat) => {
    const attributes = { "aria-current": id === state.view && "true", "aria-label": name };
    return el(
      "li",
      {},
      closingButton(`view/${id}`, attributes, () => changeView(id), emblem(seat), name),
    );
  };
  const players = state.players.map(({ id, name }, seat) => item(id, capital(name), seat));
  openDialog("menu", word("view"), el("ul", "rows", players, item(DESIGNER, word("designer"), null)));
}
