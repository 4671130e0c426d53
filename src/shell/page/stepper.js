// Steps through the phases of a turn that has run, while the board shows the game as each one left it.

/** @import { State, Turn } from "./types.js" */
import { button, classes, el } from "./dom.js";
import { closeReview, show } from "./session.js";
import { storyLines } from "./story.js";
import { word } from "./words.js";

/**
 * @param {State} state
 * @param {{turn: Turn, phase: number}} review
 */
export function stepper(state, { turn, phase }) {
  const last = turn.phases.length - 1;
  /** @type {(to: number, focus?: string[]) => void} */
  const go = (to, focus) => show({ review: { turn, phase: Math.max(0, Math.min(last, to)) } }, focus);

  const steps = turn.phases.map(({ title, story }, index) => {
    const attributes = {
      class: classes("step", story.length === 0 && "quiet", index < phase && "past"),
      title,
      "aria-label": title,
      "aria-current": index === phase && "step",
      tabindex: index === phase ? 0 : -1,
    };
    return button(`phase/${index}`, attributes, () => go(index), index === 0 ? "•" : String(index));
  });
  const { title = "", story = [] } = turn.phases[phase] ?? {};
  const told = story.filter((line) => !(line.is_heading && line.text === title));
  const leave = state.deciding === null ? word("see-result") : word("play-on", { number: state.turn ?? "" });

  const parts = [
    el(
      "div",
      "prompt stepper",
      el("p", "eyebrow", word("turn", { number: turn.number })),
      el("h2", {}, title),
      el("div", { class: "steps", role: "group", "aria-label": word("tab-phases") }, steps),
      el(
        "div",
        "actions",
        button("previous", { disabled: phase === 0 }, () => go(phase - 1), `← ${word("previous-phase")}`),
        phase < last
          ? button("first", { class: "primary" }, () => go(phase + 1), `${word("next-phase")} →`)
          : button("first", { class: "primary" }, closeReview, leave),
      ),
    ),
    el(
      "div",
      "scroller",
      told.length > 0 ? storyLines(told) : el("p", "faint", word(phase === 0 ? "before-the-turn" : "quiet-phase")),
    ),
    el("div", "foot", el("div", "actions", button("leave", { class: "leave" }, closeReview, leave))),
  ];
  for (const part of parts) {
    part.addEventListener("keydown", (event) => {
      const to = { ArrowLeft: phase - 1, ArrowRight: phase + 1, Home: 0, End: last }[event.key];
      if (event.key === "Escape") closeReview();
      if (to === undefined) return;
      event.preventDefault();
      go(to, ["first"]);
    });
  }
  return parts;
}
