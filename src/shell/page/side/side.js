// The column beside the board: what there is to do now, the panels that have no room elsewhere, or the story so far.

/** @import { State } from "../types.js" */
import { changeView } from "../actions.js";
import { panels } from "../board/panels.js";
import { scenesShown } from "../board/picking.js";
import { button, el } from "../dom.js";
import { watchTurn } from "../playback.js";
import { verdict, verdictInWords } from "../screens/verdict.js";
import { crest, seatName } from "../seats.js";
import { session, show, smallScreen } from "../session.js";
import { capital, word } from "../words.js";
import { choice, prompt } from "./choice.js";
import { inspector } from "./inspector.js";
import { plan } from "./plan.js";
import { stepControls, stepList } from "./steps.js";
import { latestLines, wholeStory } from "./story.js";

/**
 * @param {State} state
 * @param {boolean} hasPanelsBeside
 */
export function side(state, hasPanelsBeside) {
  const lastTurn = state.turns_run.at(-1);
  const current = session.tab === "table" && hasPanelsBeside ? "play" : session.tab;
  /** @type {(name: typeof session.tab, key: string) => HTMLElement} */
  const tab = (name, key) => {
    const attributes = { class: "tab", "aria-pressed": String(current === name) };
    return button(`tab/${name}`, attributes, () => show({ tab: name, isMapLarge: false }), word(key));
  };
  const tabs = el(
    "div",
    "tabs",
    tab("play", "tab-play"),
    !hasPanelsBeside && tab("table", "tab-table"),
    tab("story", "tab-story"),
    lastTurn !== undefined &&
      !session.review &&
      button("watch", { class: "link" }, () => watchTurn(lastTurn), word("watch-turn", { number: lastTurn })),
  );
  if (current === "story") return [tabs, wholeStory(state)];
  if (current === "play") return [tabs, ...present(state)];
  const { scene, before } = scenesShown(state);
  const all = panels(scene.panels, before?.panels, smallScreen.matches);
  return [tabs, el("div", { class: "scroller panels", "data-scroll": "table" }, all)];
}

/** @param {State} state */
function present(state) {
  const { review, selection } = session;
  const inspected = selection && inspector(state, selection);
  if (review) return [inspected ?? stepList(review), stepControls(state, review)];
  const asked = state.choice;
  if (asked && inspected) return [prompt(asked), inspected, plan(state, asked)];
  const latest = !state.is_a_chapter && latestLines(state);
  if (asked) return [latest, prompt(asked), choice(state, asked), plan(state, asked)];
  if (inspected) return [inspected];
  return state.deciding === null ? [verdict(state)] : [latest, waiting(state, state.deciding)];
}

/**
 * @param {State} state
 * @param {number} seat
 */
function waiting(state, seat) {
  const { id = "", picture = null, is_person = false } = state.players[seat] ?? {};
  const canTakeView = !state.waits_for_a_bot && (is_person || session.lobby?.is_for_a_designer);
  return el(
    "div",
    state.waits_for_a_bot ? "scroller outcome thinking" : "scroller outcome",
    crest(seat, picture),
    el("h2", { tabindex: -1, "data-key": "first" }, waitingInWords(state, seat)),
    canTakeView && button("take-view", { class: "primary" }, () => changeView(id), word("take-view")),
  );
}

/**
 * @param {State} state
 * @param {number} seat
 */
function waitingInWords(state, seat) {
  return capital(word(state.waits_for_a_bot ? "thinking" : "waiting", { name: seatName(seat) }));
}

/**
 * What a screen reader is told, when it changes.
 * @param {State} state
 */
export function announcement(state) {
  const step = session.review?.steps[session.review.at];
  if (step) return step.story.length > 0 ? step.story.map((line) => line.text).join(" ") : step.title;
  if (state.deciding === null) return verdictInWords(state);
  if (!state.choice) return waitingInWords(state, state.deciding);
  return [state.choice.plan.at(-1)?.label, state.choice.prompt].filter(Boolean).join(". ");
}
