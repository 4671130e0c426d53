// The column beside the board: what there is to do now, or the story so far.

/** @import { State } from "./types.js" */
import { choice } from "./choice.js";
import { button, el } from "./dom.js";
import { openNewGame, startNextLevel } from "./new-game.js";
import { plan } from "./plan.js";
import { emblem, seatClass } from "./seats.js";
import { changeView, session, show, watchTurn } from "./session.js";
import { stepper } from "./stepper.js";
import { latestLines, wholeStory } from "./story.js";
import { word } from "./words.js";

const MOST_STARS = 3;

/** @param {State} state */
export function side(state) {
  const lastTurn = state.turns_run.at(-1);
  const tabs = el(
    "nav",
    "tabs",
    tab("play", word(session.review ? "tab-phases" : "tab-play")),
    tab("story", word("tab-story")),
    lastTurn !== undefined &&
      !session.review &&
      button("watch", { class: "link" }, () => watchTurn(lastTurn), word("watch-turn", { number: lastTurn })),
  );
  return [tabs, ...(session.tab === "story" ? [wholeStory(state)] : present(state))];
}

/**
 * @param {typeof session.tab} name
 * @param {string} label
 */
function tab(name, label) {
  const attributes = { class: "tab", "aria-pressed": String(session.tab === name) };
  return button(`tab/${name}`, attributes, () => show({ tab: name }), label);
}

/** @param {State} state */
function present(state) {
  if (session.review) return stepper(state, session.review);
  const latest = !state.is_a_chapter && latestLines(state);
  if (state.choice) return [latest, ...choice(state, state.choice), plan(state, state.choice)];
  return [latest, state.deciding === null ? ending(state) : waiting(state, state.deciding)];
}

/**
 * @param {State} state
 * @param {number} seat
 */
function waiting(state, seat) {
  const { id = "", name = "" } = state.players[seat] ?? {};
  return el(
    "section",
    "outcome",
    el("h2", {}, emblem(seat), word("waiting", { name })),
    button("first", { class: "primary" }, () => changeView(id), word("take-view", { name })),
  );
}

/** @param {State} state */
function ending(state) {
  const next = state.levels.find(({ id }) => id === state.next_level);
  return el(
    "section",
    `outcome verdict ${seatClass(state.winner)}`,
    el("p", "eyebrow", word("game-over")),
    emblem(state.winner),
    el("h2", { tabindex: -1, "data-key": "first" }, state.verdict),
    state.stars !== null && stars(state.stars),
    next && button("next-level", { class: "primary" }, () => startNextLevel(state), word("next-level", next)),
    button("again", {}, () => openNewGame(state), word("new-game")),
  );
}

/** @param {number} count */
function stars(count) {
  const attributes = { class: "stars", role: "img", "aria-label": word("stars", { count, most: MOST_STARS }) };
  return el("p", attributes, "★".repeat(count).padEnd(MOST_STARS, "☆"));
}
