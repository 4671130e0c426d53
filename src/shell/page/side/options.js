// One option, as a button that takes it.

/** @import { Option } from "../types.js" */
import { isAdvised, isPointedAt, pointAt } from "../board/picking.js";
import { button, classes, el } from "../dom.js";
import { picture } from "../pictures.js";
import { session } from "../session.js";
import { capital } from "../words.js";

/** @param {Option} option */
export function optionContent({ label, terms, text, rules, conditions, picture: id }) {
  return [
    picture(id, "symbol"),
    el(
      "span",
      "says",
      el("span", "title", el("b", {}, capital(label)), terms && el("span", "terms", terms)),
      rules ? el("span", "rules", rules) : text && el("span", "flavour", text),
      session.showsConditions && conditions && el("span", "conditions", conditions),
    ),
  ];
}

/**
 * @param {string} key
 * @param {Option} option
 * @param {() => unknown} take
 */
export function optionButton(key, option, take) {
  const attributes = {
    class: classes("option", isPointedAt(option.subject) && "taught", isAdvised(option) && "advised"),
    title: option.rules && option.text,
  };
  return pointAt(button(key, attributes, take, optionContent(option)), option.things);
}

/**
 * Lets the arrow keys move among the options in an element.
 * @param {HTMLElement} list
 */
export function withArrowKeys(list) {
  list.addEventListener("keydown", (event) => {
    const all = [...list.querySelectorAll("button.option, button.way")];
    const here = all.findIndex((element) => element === event.target);
    const there = { ArrowDown: (here + 1) % all.length, ArrowUp: here - 1, Home: 0, End: -1 }[event.key];
    if (there === undefined || here < 0) return;
    event.preventDefault();
    /** @type {HTMLElement | undefined} */ (all.at(there))?.focus();
  });
  return list;
}
