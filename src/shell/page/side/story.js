// What has happened, as this view knows it.

/** @import { Line, State } from "../types.js" */
import { classes, el, fold } from "../dom.js";
import { session, smallScreen } from "../session.js";
import { word } from "../words.js";

/** How much of the story is shown to one who has made no move yet. */
const FIRST_LINES = 40;

/** @param {State} state */
export function wholeStory(state) {
  const scrolled = { "data-scroll": `story/${state.story.length}`, "data-from-end": true };
  return el(
    "section",
    { class: "scroller", tabindex: 0, "data-key": "story", "aria-label": word("tab-story"), ...scrolled },
    state.story.length > 0 ? storyLines(state.story) : el("p", "faint", word("story-empty")),
  );
}

/**
 * All that has happened since the reader's last move, for a game with no turns to play out. It stays at its start, so
 * that nothing scrolls past unread, but a small screen has room only for its end, which is what must be answered.
 * @param {State} state
 */
export function latestLines(state) {
  const start = session.linesRead || Math.max(0, state.story.length - FIRST_LINES);
  const lines = state.story.slice(start);
  if (lines.length === 0) return null;
  const scrolled = { "data-scroll": `latest/${start}/${lines.length}`, "data-from-end": smallScreen.matches };
  const attributes = { class: "latest-lines", tabindex: 0, "data-key": "latest", ...scrolled };
  const summary = word("latest", { count: lines.length });
  return fold("latest-fold", { class: "latest", open: true }, summary, el("div", attributes, storyLines(lines)));
}

/** @param {Line[]} lines */
export function storyLines(lines) {
  const least = lines.reduce((depth, line) => Math.min(depth, line.depth), Infinity);
  const told = lines.map(({ depth, is_heading, text }) => {
    const line = el("p", classes(is_heading && (depth === 0 ? "heading top" : "heading")), text);
    line.style.setProperty("--depth", String(depth - least));
    return line;
  });
  return el("div", "story", told);
}
