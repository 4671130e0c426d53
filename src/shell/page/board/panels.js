// The panels of the scene: features, which are always in sight, and the others, which can be folded away.

/** @import { Panel } from "../types.js" */
import { openNews } from "../dialogs/why.js";
import { button, el, fold } from "../dom.js";
import { session } from "../session.js";
import { capital, word } from "../words.js";
import { card } from "./cards.js";
import { figures } from "./figures.js";
import { lines } from "./lines.js";

/** What stands out comes first, then what a pack says of its own mechanism. */
const STYLES = ["feature", "notice", "list", "cards"];

/**
 * @param {string} key
 * @param {Panel} panel
 * @param {Panel[]} [before] All the panels a step earlier, to mark what has changed.
 */
function body(key, panel, before) {
  const earlier = before?.find(({ title }) => title === panel.title);
  const style = panel.style === "notice" ? "article" : "card";
  const cards = panel.cards.map((one, index) =>
    card(one, { key: `${key}/${index}`, style, before: earlier?.cards.find(({ id }) => id === one.id) }),
  );
  return [
    panel.figures.length > 0 && el("div", "figures", figures(key, panel.figures, earlier?.figures)),
    cards.length > 0 && el("div", "deck", cards),
    ...lines(panel.lines, earlier?.lines),
  ];
}

/**
 * @param {Panel[]} shown
 * @param {Panel[]} [before]
 */
export function features(shown, before) {
  return shown
    .filter((panel) => panel.style === "feature")
    .map((panel) => {
      const key = `feature/${panel.title}`;
      const attributes = { class: "feature", tabindex: 0, "aria-label": panel.title, "data-scroll": key };
      return el("section", attributes, el("h2", {}, panel.title), body(key, panel, before));
    });
}

/**
 * @param {Panel[]} shown
 * @param {Panel[]} [before]
 * @param {boolean} [hasFeatures] On a small screen, where they are cut short beside the map.
 */
export function panels(shown, before, hasFeatures = false) {
  const folds = shown
    .filter((panel) => hasFeatures || panel.style !== "feature")
    .sort((one, other) => STYLES.indexOf(one.style) - STYLES.indexOf(other.style))
    .map((panel) => {
      const key = `panel/${panel.title}`;
      const title = el("h2", {}, capital(panel.title) || word("board"));
      return fold(key, { class: `panel style-${panel.style}`, open: true }, title, body(key, panel, before));
    });
  const otherNews =
    session.state?.is_a_chapter && button("other-news", { class: "link" }, openNews, word("other-news"));
  return [...folds, otherNews];
}
