// The bar at the top: which game this is, and what can be done with the game as a whole.

/** @import { Lobby, State } from "./types.js" */
import { changeLanguage } from "./actions.js";
import { openDialog } from "./dialogs/dialog.js";
import { openMenu, openViews } from "./dialogs/menu.js";
import { openRemark } from "./dialogs/remark.js";
import { finding } from "./dialogs/source.js";
import { openTurns } from "./dialogs/turns.js";
import { button, el, select } from "./dom.js";
import { openBriefing } from "./screens/briefing.js";
import { seatName } from "./seats.js";
import { ownSeat, smallScreen } from "./session.js";
import { capital, ownName, word } from "./words.js";

/** @param {Lobby} lobby */
export function gameTitle({ title, chapters }) {
  return title ?? (chapters.length === 1 ? chapters[0]?.about.name : null) ?? word("campaign");
}

/**
 * @param {Lobby} lobby
 * @param {State | null} state None on the title screen, and behind the curtain.
 */
export function header(lobby, state) {
  const names = state ? state.titles.map(capital) : [];
  const title = names.pop() ?? (state && lobby.chapters[state.chapter]?.about.name) ?? gameTitle(lobby);
  document.title = title;
  const isRoomy = !smallScreen.matches;
  return [
    el(state ? "h1" : "p", "title-bar", names.length > 0 && el("small", {}, names.join(" · ")), el("span", {}, title)),
    el(
      "nav",
      { "aria-label": word("menu") },
      state && state.warnings.length > 0 && warnings(state),
      state && isRoomy && lobby.is_for_a_designer && viewButton(state),
      state && isRoomy && button("briefing", {}, () => openBriefing(state), word("briefing")),
      state && isRoomy && state.turn !== null && button("turns", {}, openTurns, word("go-back")),
      button("remark", {}, openRemark, word("remark")),
      state ? button("menu", {}, () => openMenu(lobby, state), word("menu")) : languageSwitch(lobby),
    ),
  ];
}

/** @param {State} state */
function warnings({ warnings: found }) {
  const title = word("warnings", { count: found.length });
  const open = () => openDialog("findings", title, found.map(finding));
  return button("warnings", { class: "warnings", "aria-label": title }, open, `⚠ ${found.length}`);
}

/** @param {State} state */
function viewButton(state) {
  const seat = ownSeat(state);
  const name = seat === null ? word("designer") : seatName(seat);
  return button("view", {}, () => openViews(state), word("view-of", { name }));
}

/** @param {Lobby} lobby */
export function languageSwitch({ languages, language }) {
  if (languages.length < 2) return null;
  const attributes = { "data-key": "language", "aria-label": word("language") };
  const control = select(
    attributes,
    languages.map((code) => [code, ownName(code)]),
    language,
  );
  control.addEventListener("change", () => changeLanguage(control.value));
  return control;
}
