// Hides the game while one person hands the screen to the next.

/** @import { Player } from "./types.js" */
import { button, el } from "./dom.js";
import { emblem } from "./seats.js";
import { session, takeSeat } from "./session.js";
import { capital, word } from "./words.js";

/** @param {Player} person */
export function curtain(person) {
  const seat = session.state?.players.findIndex(({ id }) => id === person.id) ?? null;
  return [
    emblem(seat),
    // The focus goes here and not to the button, so that one Enter too many gives nothing away.
    el("h1", { tabindex: -1, "data-key": "first" }, capital(person.name)),
    el("p", {}, word("curtain")),
    button("take-seat", { class: "primary" }, () => takeSeat(person), word("curtain-lift")),
  ];
}
