// Numbers: each has its label, a meter if it has bounds, and a button if it can be asked why.

/** @import { Figure } from "../types.js" */
import { openWhy } from "../dialogs/why.js";
import { button, classes, el } from "../dom.js";
import { seatClass, seatShape } from "../seats.js";
import { capital, word } from "../words.js";
import { isPointedAt } from "./picking.js";

/** A range wider than this is a limit, and not a scale. */
const WIDEST_METER = 200;

/**
 * @param {string | null} key Names what they belong to. With none, they are too small to be buttons.
 * @param {Figure[]} shown
 * @param {Figure[]} [before] The same a step earlier, to mark what has changed.
 */
export function figures(key, shown, before) {
  return shown.map((figure) => {
    const earlier = before?.find(({ label }) => label === figure.label);
    // Packs leave out a number that is 0, so one that appears has risen from there.
    const change = before ? figure.value - (earlier?.value ?? 0) : 0;
    const bar = meter(figure);
    const look = classes("figure", bar && "metered", change !== 0 && "changed", isPointedAt(figure.why) && "taught");
    return el(
      "div",
      { class: look, title: capital(figure.label) },
      el("span", "label", capital(figure.label)),
      bar,
      el("span", "reading", changeMark(change), number(key, figure)),
    );
  });
}

/** @param {number} change */
export function changeMark(change) {
  return change !== 0 && el("mark", "change", change > 0 ? `+${change}` : `−${-change}`);
}

/**
 * @param {string | null} key
 * @param {Figure} figure
 */
function number(key, { label, text, why }) {
  if (why === null || key === null) return el("span", "number", text);
  const question = word("why-number", { label: capital(label), value: text });
  const attributes = { class: "number", title: question, "aria-label": question };
  return button(`${key}/${label}`, attributes, () => openWhy(why), text);
}

/** @param {Figure} figure */
function meter({ value, least, most, is_tug }) {
  if (least === null || most === null || most <= least || most - least > WIDEST_METER) return null;
  const share = Math.min(1, Math.max(0, (value - least) / (most - least)));
  const leader = share > 0.5 ? 0 : 1;
  const bar = el("span", classes("bar", is_tug && seatClass(leader)));
  bar.style.left = `${is_tug ? Math.min(share, 0.5) * 100 : 0}%`;
  bar.style.width = `${(is_tug ? Math.abs(share - 0.5) : share) * 100}%`;
  const ends = is_tug ? { "data-low": seatShape(1), "data-high": seatShape(0) } : {};
  const attributes = { class: classes("meter", is_tug && "tug"), "aria-hidden": "true", ...ends };
  return el("span", attributes, el("span", "track", bar));
}
