// The orders given so far this turn, and the buttons that take one back or end the turn.

/** @import { Choice, State } from "./types.js" */
import { button, el } from "./dom.js";
import { play } from "./session.js";
import { word } from "./words.js";

/**
 * @param {State} state
 * @param {Choice} choice
 */
export function plan(state, choice) {
  const takeBack = button("take-back", { disabled: !choice.can_take_back }, () => play("take-back"), word("take-back"));
  if (!state.is_a_chapter) return choice.can_take_back && el("div", "foot", el("div", "actions", takeBack));

  const isAllThatIsLeft = choice.options.every((option) => option.ends_turn);
  const endTurn = button(
    isAllThatIsLeft ? "first" : "end-turn",
    { class: "primary end-turn", title: choice.step === "order" ? null : word("end-turn-early") },
    () => play("end-turn"),
    word("end-turn"),
  );
  return el(
    "section",
    "foot plan",
    el("h2", "eyebrow", word("plan")),
    choice.plan.length > 0
      ? el("ol", { "data-scroll": "plan" }, choice.plan.map(order))
      : el("p", "faint", word("plan-empty")),
    el("div", "actions", takeBack, endTurn),
  );
}

/**
 * @param {string} name
 * @param {number} index
 * @param {string[]} all
 */
function order(name, index, all) {
  const others = [...all.keys()].filter((other) => other !== index);

  /** @type {(action: string, sign: string, to: number | null) => HTMLElement} */
  const control = (action, sign, to) => {
    const label = word(action, { name });
    const disabled = to !== null && (to < 0 || to >= all.length);
    const orders = to === null ? others : [...others.slice(0, to), index, ...others.slice(to)];
    // The focus follows the order that was moved, or goes to the one that took its place.
    const row = to ?? Math.min(index, others.length - 1);
    const focus = [action, "move-up", "move-down"].map((next) => `${next}/${row}`).concat("first");
    const attributes = { class: "small", title: label, "aria-label": label, disabled };
    return button(`${action}/${index}`, attributes, () => play("plan", { orders }, focus), sign);
  };

  return el(
    "li",
    {},
    el("span", "order", name),
    control("move-up", "↑", index - 1),
    control("move-down", "↓", index + 1),
    control("remove", "✕", null),
  );
}
