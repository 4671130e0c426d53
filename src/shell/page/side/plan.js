// What has been planned so far this turn, and the buttons that take something back or end the turn.

/** @import { Choice, State } from "../types.js" */
import { play } from "../actions.js";
import { isHeldBack, pointAt } from "../board/picking.js";
import { confirm } from "../dialogs/dialog.js";
import { button, el, fold } from "../dom.js";
import { smallScreen } from "../session.js";
import { word } from "../words.js";

/**
 * @param {State} state
 * @param {Choice} choice
 */
export function plan(state, choice) {
  const label = word(choice.step === "argument" ? "cancel-order" : "take-back");
  const takeBack = button("take-back", { disabled: !choice.can_take_back }, () => play("take-back"), label);
  if (!state.is_a_chapter) return choice.can_take_back && el("div", "foot", el("div", "actions", takeBack));

  const isAllThatIsLeft = choice.options.every((option) => option.ends_turn || isHeldBack(option));
  const attributes = { class: choice.step === "order" ? "primary end-turn" : "end-turn" };
  const end = button(isAllThatIsLeft ? "first" : "end-turn", attributes, () => endTurn(choice), word("end-turn"));
  const hasWarning = choice.plan.some(({ warning }) => warning);
  const summary = [word("plan", { count: choice.plan.length }), hasWarning && el("b", "reason", word("plan-warning"))];
  const entries = el(
    "div",
    { class: "entries", "data-scroll": "plan" },
    choice.answers.map((answer) => el("p", "answer", answer)),
    choice.plan.length > 0 && el("ol", {}, choice.plan.map(order)),
  );
  const isEmpty = choice.plan.length + choice.answers.length === 0;
  const folded = !isEmpty && fold("plan", { class: "plan", open: !smallScreen.matches }, summary, entries);
  return el("div", "foot", folded, el("div", "actions", takeBack, end));
}

/** @param {Choice} choice */
function endTurn({ step }) {
  if (step === "order") return play("end-turn");
  const question = word(step === "argument" ? "order-half-chosen" : "question-open");
  return confirm(word("end-turn"), question, word("end-turn-anyway"), () => play("end-turn"));
}

/**
 * @param {Choice["plan"][number]} entry
 * @param {number} index
 * @param {Choice["plan"]} all
 */
function order({ label: name, things, warning }, index, all) {
  const others = [...all.keys()].filter((other) => other !== index);

  /** @type {(action: string, sign: string, to: number | null) => HTMLElement} */
  const control = (action, sign, to) => {
    const label = word(action, { name });
    const disabled = to !== null && (to < 0 || to >= all.length);
    const orders = to === null ? others : [...others.slice(0, to), index, ...others.slice(to)];
    // The focus follows the order that was moved. After a removal, one Enter too many must not remove another.
    const focus = to === null ? ["take-back"] : [action, "move-up", "move-down"].map((next) => `${next}/${to}`);
    const attributes = { class: "small", title: label, "aria-label": label, disabled };
    return button(`${action}/${index}`, attributes, () => play("plan", { orders }, focus), sign);
  };

  const moves = all.length > 1 && [control("move-up", "↑", index - 1), control("move-down", "↓", index + 1)];
  const said = el("span", "says", el("span", "order", name), warning && el("span", "reason", warning));
  return pointAt(el("li", {}, said, moves, control("remove", "✕", null)), things);
}
