// The question put to the player, with what they may answer and what they may not.

/** @import { Barred, Choice, Option, State } from "./types.js" */
import { button, el, fold } from "./dom.js";
import { optionsNaming, pointAt } from "./picking.js";
import { emblem, seatClass, seatName } from "./seats.js";
import { play, session, show } from "./session.js";
import { openWhy } from "./why.js";
import { capital, word } from "./words.js";

/**
 * @param {State} state
 * @param {Choice} asked
 */
export function choice(state, asked) {
  const { narrowed } = session;
  const kept = narrowed && optionsNaming(narrowed.id);
  // A chapter's turn is ended by the button under the plan.
  const listed = [...asked.options.entries()].filter(
    ([index, { ends_turn }]) => (kept?.includes(index) ?? true) && !(ends_turn && state.is_a_chapter),
  );
  const options = el("ul", "options", listed.map(([index, one], rank) => el("li", {}, option(one, index, rank === 0))));
  options.addEventListener("keydown", (event) => moveByArrows(options, event));

  return [
    el(
      "div",
      `prompt ${seatClass(asked.player)}`,
      el("p", "eyebrow", emblem(asked.player), seatName(asked.player)),
      el("h2", {}, asked.prompt),
    ),
    el(
      "div",
      { class: "scroller", "data-scroll": `choice/${asked.prompt}/${narrowed?.id}` },
      narrowed &&
        el(
          "p",
          "narrowed",
          word("narrowed", { name: narrowed.name }),
          button("widen", { class: "link" }, () => show({ narrowed: null }, ["first"]), word("show-all")),
        ),
      listed.some(([, { conditions }]) => conditions) && conditionsSwitch(),
      listed.length > 0 ? options : el("p", "faint", word("nothing-left")),
      asked.barred.length > 0 &&
        fold(
          "barred",
          { class: "barred" },
          word("barred", { count: asked.barred.length }),
          el("ul", {}, asked.barred.map(barred)),
        ),
    ),
  ];
}

/** What is offered meets its conditions already, and they would crowd the list. */
function conditionsSwitch() {
  const { showsConditions } = session;
  const toggle = () => show({ showsConditions: !showsConditions }, ["conditions"]);
  const label = word(showsConditions ? "hide-conditions" : "show-conditions");
  return el("p", "conditions-switch", button("conditions", { class: "link" }, toggle, label));
}

/**
 * @param {Option} offered
 * @param {number} index
 * @param {boolean} isFirst
 */
function option({ label, terms, text, rules, conditions, things }, index, isFirst) {
  const element = button(
    isFirst ? "first" : `option/${index}`,
    { class: "option", title: rules && text },
    () => play("choose", { option: index }),
    el("span", "title", el("b", {}, capital(label)), terms && el("span", "terms", terms)),
    rules ? el("span", "rules", rules) : text && el("span", "flavour", text),
    session.showsConditions && conditions && el("span", "conditions", conditions),
  );
  pointAt(element, things);
  return element;
}

/**
 * @param {Barred} order
 * @param {number} index
 */
function barred({ label, rules, reason, why }, index) {
  const attributes = { class: "ask", "aria-label": word("why-not-thing", { name: label }) };
  const ask = button(`barred/${index}`, attributes, () => openWhy(why), word("why-not"));
  return el(
    "li",
    {},
    el("span", "title", el("b", {}, capital(label)), ask),
    rules && el("span", "rules", rules),
    el("span", "reason", capital(reason)),
  );
}

/**
 * @param {HTMLElement} list
 * @param {KeyboardEvent} event
 */
function moveByArrows(list, event) {
  const all = [...list.querySelectorAll("button")];
  const here = all.findIndex((element) => element === event.target);
  const there = { ArrowDown: (here + 1) % all.length, ArrowUp: here - 1, Home: 0, End: -1 }[event.key];
  if (there === undefined) return;
  event.preventDefault();
  all.at(there)?.focus();
}
