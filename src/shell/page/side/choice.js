// The question put to the player, with what they may answer and what they may not.

/** @import { Barred, Choice, Option, State } from "../types.js" */
import { play } from "../actions.js";
import { card } from "../board/cards.js";
import { lines } from "../board/lines.js";
import { isHeldBack } from "../board/picking.js";
import { openWhy } from "../dialogs/why.js";
import { button, el, fill, fold, select } from "../dom.js";
import { ask } from "../engine/api.js";
import { emblem, seatClass } from "../seats.js";
import { act, session, show, wideScreen } from "../session.js";
import { capital, plain, word } from "../words.js";
import { optionButton, withArrowKeys } from "./options.js";

/** In the order in which a turn carries them out. */
const GROUPS = [
  "moves",
  "recruits",
  "priority-1",
  "priority-2",
  "priority-3",
  "priority-4",
  "priority-5",
  "priority-6",
];
/** With fewer options than this, a filter would only be in the way. */
const FILTERED_FROM = 7;
/** A question that is longer than this scrolls with its answers. */
const LONGEST_HEADING = 90;

/** @param {Choice} asked */
export function prompt(asked) {
  const text =
    asked.prompt.length > LONGEST_HEADING ? word(asked.step === "demand" ? "a-demand" : "your-choice") : asked.prompt;
  return el("h2", `prompt ${seatClass(asked.player)}`, emblem(asked.player), text);
}

/**
 * @param {State} state
 * @param {Choice} asked
 */
export function choice(state, asked) {
  // A chapter's turn is ended by the button under the plan.
  const all = [...asked.options.entries()].filter(([, { ends_turn }]) => !(ends_turn && state.is_a_chapter));
  const offered = all.filter(([, option]) => !isHeldBack(option));
  const heldBack = all.length - offered.length;
  const offerAll = () => show({ offersAll: true }, ["first"]);
  const list = withArrowKeys(el("div", "options"));
  const drawList = () => fill(list, listed(offered), heldBack === 0 && barredFold(asked.barred));
  drawList();
  return el(
    "div",
    { class: "scroller", "data-scroll": `choice/${asked.step}/${asked.step === "order" ? state.turn : asked.prompt}` },
    asked.prompt.length > LONGEST_HEADING && el("p", "question", asked.prompt),
    !wideScreen.matches && asked.step === "answer" && headline(state),
    !wideScreen.matches && asked.step === "order" && notices(state, asked.plan.length === 0),
    asked.step === "argument" && reminder(asked),
    offered.length >= FILTERED_FROM && filter(offered, drawList),
    list,
    heldBack > 0 && button("offer-all", { class: "link" }, offerAll, word("offer-all", { count: heldBack })),
    offered.some(([, { conditions }]) => conditions) && conditionsSwitch(),
    asked.options.length > 1 && button("advice", { class: "link" }, () => advise(state), word("ask-for-advice")),
    el(
      "p",
      { class: "advice", role: "status", "data-in-sight": typeof session.advice?.option === "number" },
      session.advice && word("advice", { option: session.advice.words }),
    ),
  );
}

/**
 * What the order that is being filled in does, and what it takes, which is why some targets are missing.
 * @param {Choice} asked
 */
function reminder({ prompt: question }) {
  const { begun } = session;
  if (!begun || !plain(question).startsWith(plain(begun.label))) return null;
  return el("p", "reminder", el("span", "rules", begun.rules), el("span", "conditions", begun.conditions));
}

/** @param {State} state */
function advise(state) {
  return act(["advice"], async () => (session.advice = await ask("advice", state.view)));
}

/** @param {State} state The newspaper is under another tab, and its news is what is being answered. */
function headline({ scene }) {
  const news = scene.panels.filter(({ style }) => style === "notice").flatMap(({ cards }) => cards)[0];
  return news && el("div", "style-notice", card(news, { key: "headline", style: "article" }));
}

/**
 * They are under another tab too, where a new player would not look. One at most is unfolded, so that orders show.
 * @param {State} state
 * @param {boolean} hasPlannedNothing
 */
function notices({ scene, turn }, hasPlannedNothing) {
  const all = scene.panels.filter(({ style }) => style === "notice");
  const unfolded = hasPlannedNothing && all.find(({ cards }) => cards.length === 0);
  return all
    .filter((panel) => hasPlannedNothing || panel.cards.length === 0)
    .map((panel) => {
      const { title, cards, lines: said } = panel;
      const summary = [
        el("b", {}, title),
        cards.length > 0 && ` · ${cards.map(({ name }) => capital(name)).join(", ")}`,
      ];
      const articles = cards.map((one, rank) => card(one, { key: `notice/${title}/${rank}`, style: "article" }));
      return fold(
        `notice/${title}/${turn}/${hasPlannedNothing}`,
        { class: "more brief", open: panel === unfolded },
        summary,
        articles,
        lines(said),
      );
    });
}

/** @param {{label: string, rules: string}} option */
function matches({ label, rules }) {
  const text = plain(`${label} ${rules}`);
  return plain(session.filter.text)
    .split(/\s+/)
    .every((part) => text.includes(part));
}

/** @param {[number, Option][]} offered */
function listed(offered) {
  const { group: wanted } = session.filter;
  const kept = offered.filter(([, option]) => matches(option) && (!wanted || option.group === wanted));
  if (kept.length === 0) return el("p", "faint", word(offered.length > 0 ? "no-match" : "nothing-left"));
  /** @param {Option} option */
  const rank = ({ group = "" }) => GROUPS.indexOf(group);
  kept.sort(([, one], [, other]) => rank(one) - rank(other));
  return kept.flatMap(([index, option], at) => [
    option.group && option.group !== kept[at - 1]?.[1].group && el("h3", "eyebrow", word(`group-${option.group}`)),
    optionButton(at === 0 ? "first" : `option/${index}`, option, () => take(index, option)),
  ]);
}

/**
 * @param {number} index
 * @param {Option} option
 */
function take(index, option) {
  if (option.group) session.begun = option;
  return play("choose", { option: index });
}

/**
 * Only the list is drawn again, so that typing is never cut into.
 * @param {[number, Option][]} offered
 * @param {() => void} drawList
 */
function filter(offered, drawList) {
  const label = word("filter");
  const attributes = { type: "search", placeholder: label, "aria-label": label, "data-key": "filter" };
  const text = el("input", { ...attributes, value: session.filter.text });
  const groups = GROUPS.filter((group) => offered.some(([, option]) => option.group === group));
  /** @type {[string, string][]} */
  const entries = [
    ["", word("all-groups")],
    ...groups.map((group) => /** @type {[string, string]} */ ([group, word(`group-${group}`)])),
  ];
  const group = select({ "aria-label": word("group"), "data-key": "group" }, entries, session.filter.group);
  const row = el("div", "filter", text, groups.length > 1 && group);
  row.addEventListener("input", () => {
    session.filter = { text: text.value, group: group.value };
    drawList();
  });
  return row;
}

/** What is offered meets its conditions already, and they would crowd the list. */
function conditionsSwitch() {
  const { showsConditions } = session;
  const toggle = () => show({ showsConditions: !showsConditions }, ["conditions"]);
  return button("conditions", { class: "link" }, toggle, word(showsConditions ? "hide-conditions" : "show-conditions"));
}

/** @param {Barred[]} all */
function barredFold(all) {
  const kept = all.filter(matches);
  // An order that was on offer a turn ago must not seem to have vanished.
  const names = el("small", {}, kept.map(({ label }) => capital(label)).join(", "));
  const title = [word("barred", { count: kept.length }), names];
  return kept.length > 0 && fold("barred", { class: "barred" }, title, el("ul", {}, kept.map(barred)));
}

/**
 * @param {Barred} order
 * @param {number} index
 */
function barred({ label, rules, reason, why }, index) {
  const attributes = { class: "ask", "aria-label": word("why-not-thing", { name: label }) };
  const whyNot = button(`barred/${index}`, attributes, () => openWhy(why), word("why-not"));
  return el(
    "li",
    {},
    el("span", "title", el("b", {}, capital(label)), whyNot),
    rules && el("span", "rules", rules),
    el("span", "reason", capital(reason)),
  );
}
