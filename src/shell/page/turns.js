// The turns so far: any can be watched again, or played again from its start.

/** @import { State } from "./types.js" */
import { closingButton, openDialog } from "./dialog.js";
import { el } from "./dom.js";
import { changeGame, watchTurn } from "./session.js";
import { word } from "./words.js";

/** @param {State} state */
export function openTurns(state) {
  const rows = [];
  for (let turn = state.first_turn ?? 1; turn <= (state.turn ?? 0); turn++) {
    rows.push(
      el(
        "li",
        {},
        el("b", {}, word("turn", { number: turn })),
        state.turns_run.includes(turn) && closingButton(`watch/${turn}`, word("watch"), () => watchTurn(turn)),
        closingButton(`go-back/${turn}`, word("play-from-here"), () => changeGame("go-back", { turn })),
      ),
    );
  }
  openDialog("turns", word("go-back"), el("p", "faint", word("set-aside-help")), el("ul", "rows", rows));
}
