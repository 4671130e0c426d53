// What a player is told before a level: its story, who must do what to win, what was handed on, and its rules.

/** @import { Briefing, Card, Entry, State } from "../types.js" */
import { lines } from "../board/lines.js";
import { closingButton, openDialog, openWith } from "../dialogs/dialog.js";
import { el, fold } from "../dom.js";
import { ask } from "../engine/api.js";
import { picture, withPictures } from "../pictures.js";
import { crest, emblem, seatClass, seatName } from "../seats.js";
import { ownSeat, people, session } from "../session.js";
import { capital, word } from "../words.js";
import { difficulty } from "./title.js";

/**
 * @param {State} state
 * @param {boolean} [isFirst] Whether this reader has yet to make a move, though another may have.
 */
export function openBriefing(state, isFirst = !state.is_begun) {
  return openWith(word("briefing"), ask("briefing", state.view).then(withPictures), (briefing) => {
    const about = session.lobby?.chapters[state.chapter]?.about;
    const main = briefing.parts.at(-1) ?? about;
    const label = word(isFirst ? "begin" : "back-to-the-game");
    openDialog(
      "briefing",
      main?.name ?? word("briefing"),
      el("div", "opening", picture(main?.picture ?? about?.picture, "cover"), paragraphs(main?.text ?? "")),
      seating(state),
      objectives(state, briefing),
      briefing.handed_on.length > 0 && section("handed-on", el("ul", {}, briefing.handed_on.map(item))),
      briefing.rules.length > 0 && section("own-rules", briefing.rules.map(rule)),
      briefing.parts.slice(0, -1).map(({ name, text }) => text && more(name, paragraphs(text))),
      more(word("how-to-play"), howToPlay(state)),
      briefing.common_rules.length > 0 && more(word("common-rules"), briefing.common_rules.map(rule)),
      briefing.guide.length > 0 && !state.is_a_chapter && more(word("guide"), lines(briefing.guide)),
      el(
        "div",
        "actions",
        closingButton("begin", { class: "primary", "data-first": true }, () => {}, label),
      ),
    );
  });
}

/** @param {State} state */
export function openRules(state) {
  return openWith(word("rules"), ask("briefing", state.view), (briefing) => {
    openDialog(
      "briefing",
      word("rules"),
      section("how-to-play", howToPlay(state)),
      briefing.rules.length > 0 && section("own-rules", briefing.rules.map(rule)),
      briefing.common_rules.length > 0 && section("common-rules", briefing.common_rules.map(rule)),
      briefing.guide.length > 0 && !state.is_a_chapter && section("guide", lines(briefing.guide)),
    );
  });
}

/** @param {State} state */
function howToPlay(state) {
  return paragraphs(word(state.is_a_chapter ? "how-to-plan" : "how-to-choose"));
}

/** @param {string} text */
function paragraphs(text) {
  return text.split("\n\n").map((part) => el("p", {}, part));
}

/** @param {string} text */
function item(text) {
  return el("li", {}, text);
}

/**
 * @param {string} key Of its heading.
 * @param {HTMLElement | HTMLElement[]} body
 */
function section(key, body) {
  return el("section", key, el("h3", {}, word(key)), body);
}

/**
 * @param {string} title
 * @param {HTMLElement[]} body
 */
function more(title, body) {
  return fold(`briefing/${title}`, { class: "more" }, title, body);
}

/** @param {Entry} entry */
function rule({ name, text }) {
  return el("p", "rule", el("b", {}, `${name}. `), text);
}

/** @param {State} state */
function seating(state) {
  const seat = ownSeat(state);
  if (seat === null) return null;
  const hasBots = people(state).length < state.players.length;
  const against = hasBots && word("against", { difficulty: difficulty(session.lobby?.table?.bot ?? "") });
  const said = el("span", {}, el("b", {}, word("you-play", { name: seatName(seat) })), el("small", {}, against));
  return el("p", "seating", crest(seat, state.players[seat]?.picture), said);
}

/**
 * @param {State} state
 * @param {Briefing} briefing
 */
function objectives(state, briefing) {
  const isAnObjective = (/** @type {Card} */ { id }) => briefing.objectives.includes(id);
  const panels = state.scene.panels.filter((panel) => panel.cards.some(isAnObjective));
  const cards = panels.flatMap((panel) => panel.cards).filter(isAnObjective);
  const seat = ownSeat(state);
  /** @param {Card} card */
  const entry = ({ owner, name, marks, text, rules }) =>
    el(
      "div",
      `entry ${seatClass(owner)}`,
      el(
        "p",
        "head",
        el("b", {}, emblem(owner), capital(name)),
        marks.map((mark) => el("span", "tag", mark)),
      ),
      text && el("p", "flavour", text),
      el("p", {}, rules),
    );
  const [own, others] = [true, false].map((isOwn) => cards.filter(({ owner }) => (owner === seat) === isOwn));
  return [
    own?.length ? section("own-objectives", own.map(entry)) : null,
    others?.length ? section(seat === null ? "objectives" : "enemy-objectives", others.map(entry)) : null,
    ...lines(panels.flatMap((panel) => panel.lines)),
  ];
}
