// The turns so far: any can be watched again, or played again from its start.

/** @import { PastTurn } from "../types.js" */
import { changeGame } from "../actions.js";
import { el } from "../dom.js";
import { ask } from "../engine/api.js";
import { watchTurn } from "../playback.js";
import { view } from "../session.js";
import { word } from "../words.js";
import { closingButton, openDialog, openWith } from "./dialog.js";

export function openTurns() {
  return openWith(word("go-back"), ask("turns", view()), (turns) => {
    const rows = turns.reverse().map(row);
    openDialog("turns", word("go-back"), el("p", "faint", word("set-aside-help")), el("ul", "rows", rows));
  });
}

/** @param {PastTurn} turn */
function row({ number, lines, can_be_watched }) {
  const title = word("turn", { number });
  /** @type {(key: string, action: () => unknown) => HTMLElement} */
  const control = (key, action) =>
    closingButton(`${key}/${number}`, { "aria-label": `${word(key)}: ${title}` }, action, word(key));
  return el(
    "li",
    {},
    el("div", {}, el("b", {}, title), el("small", {}, lines.join(" · "))),
    can_be_watched && control("watch", () => watchTurn(number)),
    control("play-from-here", () => changeGame("go-back", { turn: number })),
  );
}
