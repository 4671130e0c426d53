// The title screen: which chapter and level, which side, and against whom.

/** @import { Child } from "../dom.js" */
/** @import { Chapter, Lobby, Setup } from "../types.js" */
import { changeGame, returnToTheGame } from "../actions.js";
import { field } from "../dialogs/dialog.js";
import { openGames, openPlaytest } from "../dialogs/games.js";
import { button, el, fold } from "../dom.js";
import { gameTitle } from "../header.js";
import { picture } from "../pictures.js";
import { crest, seatClass, seatShape } from "../seats.js";
import { session, show } from "../session.js";
import { capital, word } from "../words.js";
import { stars } from "./verdict.js";

/** From the weakest. Each has its name and its explanation among the page's words. */
const BOTS = ["greedy", "search", "expert"];

/** @param {string} bot */
export function difficulty(bot) {
  const all = session.lobby?.chapters.flatMap((chapter) => chapter.levels) ?? [];
  const own = all.find(({ opponent }) => opponent?.bot === bot)?.opponent;
  return own ? own.name : word(BOTS.includes(bot) ? `bot-${bot}` : "bot-other");
}

/** @param {Lobby} lobby */
export function titleScreen(lobby) {
  const setup = (session.setup ??= usualSetup(lobby));
  const chapter = /** @type {Chapter} */ (lobby.chapters[setup.chapter]);
  const { table } = lobby;
  const { about } = chapter;
  const title = gameTitle(lobby);
  const canContinue = table !== null && table.deciding !== null && table.is_begun;
  const where = [table?.title, table?.turn && word("turn", { number: table.turn })].filter(Boolean).join(" · ");
  return el(
    "div",
    { id: "title", "data-scroll": "title" },
    el(
      "div",
      "hero",
      picture(about.picture, "cover"),
      el(
        "div",
        {},
        el("h1", { tabindex: -1, "data-key": "first" }, title),
        title !== about.name && el("p", "subtitle", about.name),
        about.text && el("p", "blurb", about.text),
        canContinue &&
          button("continue", { class: "primary" }, returnToTheGame, word("continue"), el("small", {}, where)),
      ),
    ),
    el(
      "div",
      "setup",
      el(
        "div",
        {},
        lobby.chapters.length > 1 && chapters(lobby, setup),
        levels(chapter, setup),
        counts(chapter, setup),
      ),
      el(
        "div",
        {},
        sides(chapter, setup),
        setup.people.length < setup.players && opponents(chapter, setup),
        seed(setup),
      ),
    ),
    el(
      "div",
      "launch",
      el("p", "chosen", chosen(chapter, setup)),
      button("games", {}, openGames, word("games")),
      button("send-games", {}, openPlaytest, word("send-games")),
      button("start", { class: "primary" }, () => begin(chapter, setup), word("start")),
    ),
  );
}

/**
 * On a phone, most of what is chosen is below the fold.
 * @param {Chapter} chapter
 * @param {Setup} setup
 */
function chosen({ levels: all, players }, { level, people }) {
  const names = [all[level]?.name, ...people.map((seat) => players[seat]?.name)];
  return word("chosen", { choices: names.flatMap((name) => (name ? capital(name) : [])).join(" · ") });
}

/**
 * As in the last game, but at the first level of its chapter that has not been won.
 * @param {Lobby} lobby
 * @returns {Setup}
 */
function usualSetup({ table, chapters: all }) {
  const seats = table?.players.flatMap((player, seat) => (player.is_person ? [seat] : []));
  const chapter =
    table?.chapter ??
    Math.max(
      0,
      all.findIndex((one) => one.levels.some((level) => !level.stars)),
    );
  const isALevelsOwn = all.some(({ levels: its }) =>
    its.some(({ opponent }) => opponent && opponent.bot === table?.bot),
  );
  const bot = table && !isALevelsOwn ? table.bot : "greedy";
  const usual = { ...opening(all, chapter), bot, prefersOwnOpponent: true, seed: "" };
  return table ? { ...usual, players: table.players.length, people: seats ?? [0] } : usual;
}

/**
 * @param {Chapter[]} all
 * @param {number} chapter
 */
function opening(all, chapter) {
  const level = Math.max(0, all[chapter]?.levels.findIndex((one) => !one.stars) ?? 0);
  return { chapter, level, players: all[chapter]?.seats[0] ?? 2, people: [0] };
}

/** @param {Partial<Setup>} changes */
function choose(changes) {
  if (session.setup) show({ setup: { ...session.setup, ...changes } });
}

/**
 * @param {string} name Of its group.
 * @param {string | number} value
 * @param {{type?: "checkbox", checked: boolean}} attributes
 * @param {() => void} action
 * @param {...(Child | Child[])} children
 */
function tile(name, value, attributes, action, ...children) {
  const input = el("input", { type: "radio", name, "data-key": `${name}/${value}`, ...attributes });
  input.addEventListener("change", action);
  return el("label", "tile", input, ...children);
}

/**
 * @param {string} name Its class, and the key of its heading.
 * @param {...(Child | Child[])} tiles
 */
function group(name, ...tiles) {
  return el("fieldset", name, el("legend", {}, word(name)), ...tiles);
}

/**
 * @param {Lobby} lobby
 * @param {Setup} setup
 */
function chapters(lobby, setup) {
  const tiles = lobby.chapters.map(({ about, levels: its, players, is_a_chapter }, index) => {
    const count = its.flatMap((level) => Object.values(level.stars ?? {})).reduce((sum, more) => sum + more, 0);
    const earned = is_a_chapter && el("small", {}, word("stars", { count, most: its.length * players.length * 3 }));
    const open = () => choose(opening(lobby.chapters, index));
    return tile(
      "chapter",
      index,
      { checked: index === setup.chapter },
      open,
      el("span", {}, el("b", {}, about.name), earned),
    );
  });
  return group("chapter", tiles);
}

/**
 * @param {Chapter} chapter
 * @param {Setup} setup
 */
function levels(chapter, setup) {
  const tiles = chapter.levels.map(({ name, stars: won }, level) => {
    const earned = chapter.players.map((player, seat) => {
      const shape = el("span", { class: "emblem", "aria-hidden": "true" }, seatShape(seat));
      return el("span", seatClass(seat), shape, stars(won?.[player.id] ?? 0, player.name));
    });
    const label = [el("b", {}, `${level + 1}. ${name}`), chapter.is_a_chapter && el("span", "earned", earned)];
    return tile("level", level, { checked: level === setup.level }, () => choose({ level }), label);
  });
  return tiles.length > 0 && group("level", tiles, chapter.fault && el("p", "reason", chapter.fault));
}

/**
 * @param {Chapter} chapter
 * @param {Setup} setup
 */
function counts(chapter, setup) {
  const tiles = chapter.seats.map((players) => {
    const kept = setup.people.filter((seat) => seat < players);
    const change = () => choose({ players, people: kept.length > 0 ? kept : [0] });
    return tile("players", players, { checked: players === setup.players }, change, el("b", {}, String(players)));
  });
  return tiles.length > 1 && group("players", tiles);
}

/**
 * @param {Chapter} chapter
 * @param {Setup} setup
 */
function sides(chapter, setup) {
  const isShared = setup.people.length > 1;
  const tiles = chapter.players.slice(0, setup.players).map((player, seat) => {
    const checked = setup.people.includes(seat);
    const toggled = checked ? setup.people.filter((other) => other !== seat) : [...setup.people, seat].sort();
    const change = () => choose({ people: isShared ? toggled : [seat] });
    const label = [crest(seat, player.picture), el("b", {}, player.name)];
    return tile("side", seat, { checked, ...(isShared && { type: "checkbox" }) }, change, label);
  });
  const share = () => choose({ people: isShared ? setup.people.slice(0, 1) : [0, 1] });
  const sharing = tile("shared", "", { type: "checkbox", checked: isShared }, share, word("shared-screen"));
  return group("side", tiles, setup.players > 1 && el("div", "aside", sharing));
}

/**
 * The level's own opponent, if it can play the seat that is left.
 * @param {Chapter} chapter
 * @param {Setup} setup
 */
function ownOpponent(chapter, setup) {
  const opponent = chapter.levels[setup.level]?.opponent;
  return opponent?.seats.some((seat) => !setup.people.includes(seat)) ? opponent : null;
}

/**
 * @param {Chapter} chapter
 * @param {Setup} setup
 */
function opponents(chapter, setup) {
  const own = ownOpponent(chapter, setup);
  const meetsOwn = own !== null && setup.prefersOwnOpponent;
  const tiles = [...new Set([...BOTS, setup.bot])].map((bot) => {
    const help = el("small", {}, word(BOTS.includes(bot) ? `bot-${bot}-help` : "bot-other-help"));
    const label = el("span", {}, el("b", {}, difficulty(bot)), help);
    const take = () => choose({ bot, prefersOwnOpponent: own === null });
    return tile("opponent", bot, { checked: !meetsOwn && bot === setup.bot }, take, label);
  });
  const ownLabel = own && el("span", {}, el("b", {}, own.name), el("small", {}, own.text || word("bot-own-help")));
  const takeOwn = () => choose({ prefersOwnOpponent: true });
  return group("opponent", own && tile("opponent", own.bot, { checked: meetsOwn }, takeOwn, ownLabel), tiles);
}

/** @param {Setup} setup */
function seed(setup) {
  const attributes = { inputmode: "numeric", maxlength: 15, placeholder: word("any-seed"), "data-key": "seed" };
  const input = el("input", { ...attributes, value: setup.seed });
  input.addEventListener("input", () => (setup.seed = input.value = input.value.replace(/\D/g, "")));
  return fold(
    "more",
    { class: "more" },
    word("more-options"),
    field(word("seed"), input),
    el("p", {}, word("seed-help")),
  );
}

/**
 * @param {Chapter} chapter
 * @param {Setup} setup
 */
function begin(chapter, setup) {
  const level = chapter.levels[setup.level]?.id;
  return changeGame("new", {
    chapter: setup.chapter,
    players: setup.players,
    people: setup.people.map((seat) => chapter.players[seat]?.id),
    bot: (setup.prefersOwnOpponent && ownOpponent(chapter, setup)?.bot) || setup.bot,
    ...(level && { level }),
    ...(setup.seed && { seed: Number(setup.seed) }),
  });
}
