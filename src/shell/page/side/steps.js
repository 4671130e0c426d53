// The turn that is being played out: what has happened up to the present step, and the buttons that move through it.

/** @import { Review, State, Step } from "../types.js" */
import { openWhy } from "../dialogs/why.js";
import { button, classes, el } from "../dom.js";
import { closeReview, goToStep } from "../playback.js";
import { seatClass } from "../seats.js";
import { word } from "../words.js";
import { storyLines } from "./story.js";

/** @param {Review} review */
export function stepList({ number, steps, at, isPlaying }) {
  // Where a turn does not play by itself, it is all there to be read.
  const told = at === 0 && !isPlaying ? steps : steps.slice(0, at + 1);
  const entries = told.map((step, index) => {
    const isCurrent = index === at;
    const isEmpty = step.story.length + step.setbacks.length === 0;
    if (!isCurrent && isEmpty) return null;
    const opensPhase = !steps.slice(0, index).some(({ phase, story }) => phase === step.phase && story.length > 0);
    return el(
      "div",
      { class: classes("step", seatClass(step.side), isCurrent && "current"), "data-in-sight": isCurrent },
      opensPhase && el("h3", {}, step.title),
      storyLines(step.story),
      index === 0 && el("p", "faint", word("before-the-turn")),
      step.setbacks.map((setback, rank) => setbackLine(setback, index, rank)),
    );
  });
  const attributes = { class: "scroller steps", tabindex: 0, "data-key": "steps", "data-scroll": `steps/${number}` };
  return el("div", attributes, el("h2", {}, word("turn", { number })), entries);
}

/**
 * @param {Step["setbacks"][number]} setback
 * @param {number} step
 * @param {number} rank
 */
function setbackLine({ name, label, why }, step, rank) {
  const attributes = { class: "link", title: label };
  return el(
    "p",
    "reason",
    button(`setback/${step}/${rank}`, attributes, () => openWhy(why), word("why-failed", { name })),
  );
}

/**
 * @param {State} state
 * @param {Review} review
 */
export function stepControls(state, { steps, at, isPlaying }) {
  const last = steps.length - 1;
  /** @type {(key: string, sign: string, to: number, plays?: boolean) => HTMLElement} */
  const control = (key, sign, to, plays) => {
    // A button that is truly disabled would lose the focus.
    const attributes = { "aria-label": word(key), title: word(key), "aria-disabled": (to < 0 || to > last) && "true" };
    const name = key === "pause" || key === "resume" ? "pause" : key;
    return button(name, { class: "small", "data-repeats": true, ...attributes }, () => goToStep(to, plays), sign);
  };
  const leave = state.deciding === null ? word("see-result") : word("play-on", { number: state.turn ?? "" });
  return el(
    "div",
    "foot",
    el("progress", { max: Math.max(1, last), value: String(at), "aria-label": word("progress") }),
    el(
      "div",
      "actions",
      control("previous-step", "‹", at - 1),
      isPlaying ? control("pause", "❚❚", at) : control("resume", "▶\ufe0e", at === last ? 0 : at, true),
      control("next-step", "›", at + 1),
      control("last-step", "»", at === last ? last + 1 : last),
      button("first", { class: "primary leave" }, closeReview, leave),
    ),
  );
}
