// Shows why something is as it is: a tree of causes, each with its line of source for a designer.

/** @import { Reason } from "../types.js" */
import { button, el } from "../dom.js";
import { ask } from "../engine/api.js";
import { session, view } from "../session.js";
import { word } from "../words.js";
import { openDialog, openWith } from "./dialog.js";
import { sourceLine } from "./source.js";

/** Branches are opened, level by level, for as long as no more reasons than this are in sight. */
const REASONS_IN_SIGHT = 24;
/** @type {Record<Reason["sort"], string>} */
const SIGNS = { title: "", change: "→", cause: "↳", roll: "⚄", modifier: "±", value: "=", fact: "•", failed: "!" };

/** Lists the level's news, each with why it has or has not come. */
export function openNews() {
  return openWith(word("other-news"), ask("news", view()), (all) => {
    const rows = all.map(({ name, why }) =>
      el(
        "li",
        {},
        button(`news/${why}`, {}, () => openWhy(why), name),
      ),
    );
    openDialog("news", word("other-news"), el("p", "faint", word("other-news-help")), el("ul", "rows", rows));
  });
}

/**
 * Asks as of the phase being shown, or else as of now.
 * @param {string} subject
 */
export function openWhy(subject) {
  const { review } = session;
  const query = { subject, ...(review && { turn: review.number, phase: review.steps[review.at]?.phase ?? 0 }) };
  return openWith(word("why"), ask("why", view(), query), (root) => {
    const tree = branches(root.children, levelsInSight(root.children, REASONS_IN_SIGHT));
    /** @param {boolean} isOpen */
    const foldAll = (isOpen) => tree.querySelectorAll("details").forEach((branch) => (branch.open = isOpen));
    openDialog(
      "why",
      root.text,
      tree.querySelector("details") &&
        el(
          "div",
          "tools",
          button("unfold", { class: "link" }, () => foldAll(true), word("unfold-all")),
          button("fold", { class: "link" }, () => foldAll(false), word("fold-all")),
        ),
      root.source && sourceLine(root.source),
      root.children.length > 0 ? tree : el("p", "faint", word("no-reasons")),
    );
  });
}

/**
 * @param {Reason[]} reasons
 * @param {number} room
 * @returns {number}
 */
function levelsInSight(reasons, room) {
  if (reasons.length === 0 || reasons.length > room) return 0;
  return (
    1 +
    levelsInSight(
      reasons.flatMap((reason) => reason.children),
      room - reasons.length,
    )
  );
}

/**
 * @param {Reason[]} reasons
 * @param {number} levels How many are in sight at first, counting this one.
 * @returns {HTMLElement}
 */
function branches(reasons, levels) {
  const items = reasons.map(withoutEcho).map(({ text, sort, source, children }) => {
    const sign = el("span", { class: "sign", "aria-hidden": "true" }, SIGNS[sort]);
    const row = el("div", `step-of-why ${sort}`, el("span", "says", sign, text), source && sourceLine(source));
    if (children.length === 0) return el("li", "leaf", row);
    return el("li", {}, el("details", { open: levels > 1 }, el("summary", {}, row), branches(children, levels - 1)));
  });
  return el("ul", "tree", items);
}

/**
 * A change ends with the name of its cause, which need not be said again.
 * @param {Reason} reason
 * @returns {Reason}
 */
function withoutEcho(reason) {
  const [first, ...others] = reason.children;
  const isAnEcho = first?.sort === "cause" && !reason.source && reason.text.endsWith(first.text);
  return isAnEcho ? { ...reason, source: first.source, children: [...first.children, ...others] } : reason;
}
