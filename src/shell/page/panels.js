// The panels beside the map, each of which can be folded away.

/** @import { Panel } from "./types.js" */
import { card } from "./cards.js";
import { el, fold } from "./dom.js";
import { lines } from "./lines.js";
import { capital, word } from "./words.js";

/**
 * @param {Panel[]} shown
 * @param {Panel[]} [before] The same a phase earlier, to mark what has changed.
 */
export function panels(shown, before) {
  return shown
    .filter((panel) => panel.cards.length > 0 || panel.lines.some(Boolean))
    .map((panel) => {
      const key = `panel/${panel.title}`;
      const earlier = before?.find(({ title }) => title === panel.title)?.cards;
      const style = panel.style === "notice" ? "article" : "card";
      const cards = panel.cards.map((one, index) =>
        card(one, { key: `${key}/${index}`, style, before: earlier?.find(({ id }) => id === one.id) }),
      );
      return fold(
        key,
        { class: `panel ${panel.style}`, open: true },
        el("h2", {}, capital(panel.title) || word("board")),
        cards.length > 0 && el("div", "deck", cards),
        lines(panel.lines),
      );
    });
}
