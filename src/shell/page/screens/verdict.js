// How the game has ended for the one who is looking, and what they can do next.

/** @import { Card, State } from "../types.js" */
import { changeGame, goToTheTitle } from "../actions.js";
import { card } from "../board/cards.js";
import { lines } from "../board/lines.js";
import { openPlaytest } from "../dialogs/games.js";
import { button, el } from "../dom.js";
import { crest, seatName } from "../seats.js";
import { ownSeat, people } from "../session.js";
import { capital, word } from "../words.js";

const MOST_STARS = 3;

/**
 * @param {number} count
 * @param {string} [whose]
 */
export function stars(count, whose) {
  const label = [whose, word("stars", { count, most: MOST_STARS })].filter(Boolean).join(", ");
  const all = [el("b", {}, "★".repeat(count)), "☆".repeat(Math.max(0, MOST_STARS - count))];
  return el("span", { class: "stars", role: "img", "aria-label": label, title: label }, all);
}

/**
 * Where several people share the screen, one of them has won.
 * @param {State} state
 */
function outcome(state) {
  if (state.winner === null) return "draw";
  const hasOneViewer = people(state).length === 1 && ownSeat(state) !== null;
  const isWon = hasOneViewer ? state.winner === ownSeat(state) : state.players[state.winner]?.is_person;
  return isWon ? "victory" : "defeat";
}

/** @param {State} state */
export function verdictInWords(state) {
  const winner = state.winner !== null && capital(word("won-by", { name: seatName(state.winner) }));
  return [word(outcome(state)), winner].filter(Boolean).join(". ");
}

/** @param {State} state */
export function verdict(state) {
  const { winner, next_level: next, turn } = state;
  const sort = outcome(state);
  const goesOn = (sort === "victory" || state.names_its_next_level) && next !== null;
  const goOn = () => changeGame("new", { goes_on: true });
  const again = word(sort === "victory" ? "play-again" : "try-again");
  const who = winner !== null && capital(word("won-by", { name: seatName(winner) }));
  return el(
    "div",
    { class: `scroller outcome verdict ${sort}`, "data-state": state.state_hash },
    sort === "victory" && winner !== null && crest(winner, state.players[winner]?.picture),
    el("h2", { tabindex: -1, "data-key": "first" }, word(sort)),
    el("p", {}, [who, turn !== null && word("turn", { number: turn })].filter(Boolean).join(" · ")),
    sort === "victory" && state.stars !== null && stars(state.stars),
    sort === "victory" && state.stars !== null && el("p", "faint", word("stars-help")),
    lines(panelOfAims(state)?.lines ?? []),
    sort === "defeat" && ownAims(state),
    goesOn && button("next-level", { class: "primary" }, goOn, word("next-level", { name: next })),
    button("again", { class: !goesOn && "primary" }, () => changeGame("new", {}), again),
    button("levels", {}, goToTheTitle, word("new-game")),
    !goesOn && next !== null && button("next-level", { class: "link" }, goOn, word("go-on-anyway", { name: next })),
    button("send", { class: "link" }, openPlaytest, word("send-games")),
    el("small", "faint", word("seed-is", { seed: state.seed ?? "" })),
  );
}

/** @param {State} state Once the game is over, the panel of a chapter's objectives tells how it ended. */
function panelOfAims({ scene, is_a_chapter }) {
  const isAnAim = (/** @type {Card} */ { owner, why }) => owner !== null && why !== null;
  return is_a_chapter ? scene.panels.find(({ style, cards }) => style !== "notice" && cards.some(isAnAim)) : undefined;
}

/** @param {State} state The reader's objectives as they ended, each with its why. */
function ownAims(state) {
  const cards = state.scene.panels.filter(({ style }) => style !== "notice").flatMap((panel) => panel.cards);
  const own = cards.filter(({ owner, why }) => owner !== null && owner === ownSeat(state) && why !== null);
  const drawn = own.map((one, rank) => card({ ...one, rules: "" }, { key: `aim/${rank}`, style: "card" }));
  return own.length > 0 && el("div", "deck", drawn);
}
