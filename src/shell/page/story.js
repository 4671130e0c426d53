// What has happened, as this view knows it.

/** @import { Line, State } from "./types.js" */
import { classes, el } from "./dom.js";
import { session } from "./session.js";
import { word } from "./words.js";

const LATEST_LINES = 40;

/** @param {State} state */
export function wholeStory(state) {
  return el(
    "section",
    { class: "scroller", ...scrolledToEnd("story", state), "aria-label": word("tab-story") },
    state.story.length > 0 ? storyLines(state.story) : el("p", "faint", word("story-empty")),
  );
}

/**
 * The end of the story, for a game with no phases to step through. What came before the last move is faint.
 * @param {State} state
 */
export function latestLines(state) {
  const start = Math.max(0, state.story.length - LATEST_LINES);
  const attributes = { class: "latest", ...scrolledToEnd("latest", state), "aria-label": word("latest") };
  return el("section", attributes, storyLines(state.story.slice(start), session.linesRead - start));
}

/**
 * @param {Line[]} lines
 * @param {number} [read] How many of them are old.
 */
export function storyLines(lines, read = 0) {
  const least = lines.reduce((depth, line) => Math.min(depth, line.depth), Infinity);
  const told = lines.map(({ depth, is_heading, text }, index) => {
    const heading = depth === 0 ? "h3" : "h4";
    const line = el(is_heading ? heading : "p", classes(index < read && "faint"), text);
    line.style.setProperty("--depth", String(depth - least));
    return line;
  });
  return el("div", "story", told);
}

/**
 * @param {string} name
 * @param {State} state
 */
function scrolledToEnd(name, state) {
  return { tabindex: 0, "data-key": name, "data-scroll": `${name}/${state.story.length}`, "data-from-end": true };
}
