// Cards, whether on the map or in a panel, with the pieces in them, and all that is known of one when it is opened.

/** @import { Card } from "./types.js" */
import { openDialog } from "./dialog.js";
import { button, classes, el } from "./dom.js";
import { changeMark, figures } from "./figures.js";
import { lines } from "./lines.js";
import { isOffered, pick } from "./picking.js";
import { emblem, seatClass, seatName } from "./seats.js";
import { openWhy } from "./why.js";
import { capital, word } from "./words.js";

/**
 * A card as it lies in the scene. A click picks it if it is an option, and otherwise opens it.
 * @param {Card} shown
 * @param {object} how
 * @param {string} how.key
 * @param {"place" | "card" | "article"} how.style
 * @param {Card} [how.before] The same a phase earlier, to mark what has changed.
 * @param {string[]} [how.neighbours] The names of the places that it borders.
 */
export function card(shown, { key, style, before, neighbours }) {
  const offered = isOffered(shown);
  const action = () => (offered ? pick(shown) : openCard(shown, neighbours));
  const title = word(offered ? "pick" : "details", { name: shown.name });
  const isTaken = before && before.owner !== shown.owner;
  return el(
    "div",
    { class: classes(style, seatClass(shown.owner), offered && "offered", isTaken && "taken"), "data-thing": shown.id },
    el(
      "div",
      "head",
      button(key, { class: "name", title }, action, emblem(shown.owner), el("span", {}, capital(shown.name))),
      marks(shown, before),
      whyButton(key, shown),
    ),
    style === "article" && shown.text && el("p", "flavour", shown.text),
    style === "card" && shown.why !== null && shown.rules && el("p", "rules", shown.rules),
    shown.figures.length > 0 && el("div", "figures", figures(key, shown.figures, before?.figures)),
    pieces(key, shown.pieces, before?.pieces),
    lines(shown.lines),
  );
}

/**
 * @param {Card} shown
 * @param {Card} [before]
 */
function marks(shown, before) {
  return shown.marks.map((mark) => el(before && !before.marks.includes(mark) ? "mark" : "span", "tag", mark));
}

/**
 * @param {string} key
 * @param {Card} shown
 */
function whyButton(key, { why, name }) {
  const attributes = { class: "ask", "aria-label": word("why-thing", { name }) };
  return why !== null && button(`${key}/why`, attributes, () => openWhy(why), word("why"));
}

/**
 * @param {string} key
 * @param {Card[]} shown
 * @param {Card[]} [before]
 */
function pieces(key, shown, before) {
  /** @type {(among: Card[], piece: Card) => number} */
  const countLike = (among, { name, owner }) =>
    among.reduce((sum, other) => sum + (other.name === name && other.owner === owner ? other.count : 0), 0);
  const gone = (before ?? []).filter((piece) => countLike(shown, piece) === 0);
  if (shown.length + gone.length === 0) return null;

  const present = shown.map((piece, index) => {
    const isFirstLike = countLike(shown.slice(0, index), piece) === 0;
    const change = before && isFirstLike ? countLike(shown, piece) - countLike(before, piece) : 0;
    return chip(`${key}/${index}`, piece, change);
  });
  const absent = gone.map(({ owner, name, count }) =>
    el("span", `piece gone ${seatClass(owner)}`, emblem(owner), el("s", {}, name), changeMark(-count)),
  );
  return el("div", "pieces", present, absent);
}

/**
 * @param {string} key
 * @param {Card} piece
 * @param {number} change
 */
function chip(key, piece, change) {
  const offered = isOffered(piece);
  const attributes = {
    class: classes("piece", seatClass(piece.owner), offered && "offered", piece.marks.length > 0 && "marked"),
    "data-thing": piece.id,
    title: offered ? word("pick", { name: piece.name }) : null,
  };
  const content = [
    emblem(piece.owner),
    piece.name,
    piece.count > 1 && el("b", {}, ` ×${piece.count}`),
    piece.marks.length > 0 && el("i", {}, ` ${piece.marks.join(", ")}`),
    changeMark(change),
  ];
  return offered ? button(key, attributes, () => pick(piece), content) : el("span", attributes, content);
}

/**
 * @param {Card} shown
 * @param {string[]} [neighbours]
 */
function openCard(shown, neighbours = []) {
  const { owner } = shown;
  openDialog(
    "details",
    capital(shown.name),
    el("p", "head", owner !== null && el("b", {}, emblem(owner), capital(seatName(owner))), marks(shown)),
    description("details", shown),
    neighbours.length > 0 && el("p", "faint", word("borders", { places: neighbours.join(", ") })),
    shown.pieces.map(entry),
  );
}

/**
 * @param {Card} piece
 * @param {number} index
 */
function entry(piece, index) {
  const name = el("span", {}, emblem(piece.owner), capital(piece.name), piece.count > 1 && ` ×${piece.count}`);
  const head = el("h3", "head", name, marks(piece));
  return el("section", `entry ${seatClass(piece.owner)}`, head, description(`details/${index}`, piece));
}

/**
 * @param {string} key
 * @param {Card} shown
 */
function description(key, shown) {
  return [
    shown.text && !shown.lines.includes(shown.text) && el("p", "flavour", shown.text),
    shown.rules && el("p", "rules", shown.rules),
    shown.figures.length > 0 && el("div", "figures", figures(key, shown.figures)),
    ...lines(shown.lines),
    whyButton(key, shown),
  ];
}
