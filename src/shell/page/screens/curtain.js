// Hides the game while one person hands the screen to the next.

/** @import { Player } from "../types.js" */
import { takeSeat } from "../actions.js";
import { button, el } from "../dom.js";
import { crest } from "../seats.js";
import { session } from "../session.js";
import { capital, word } from "../words.js";

/** @param {Player} person */
export function curtain(person) {
  const players = session.lobby?.table?.players ?? [];
  const seat = players.findIndex(({ id }) => id === person.id);
  return el(
    "div",
    { id: "curtain" },
    crest(seat, person.picture),
    // The focus goes here and not to the button, so that one Enter too many gives nothing away.
    el("h1", { tabindex: -1, "data-key": "first" }, capital(players[seat]?.name ?? person.name)),
    el("p", {}, word("curtain")),
    button("take-seat", { class: "primary" }, () => takeSeat(person), word("curtain-lift")),
  );
}
