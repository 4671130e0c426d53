// Cards, whether on the map or in a panel, with the pieces in them.

/** @import { Card } from "../types.js" */
import { openWhy } from "../dialogs/why.js";
import { button, classes, el } from "../dom.js";
import { picture } from "../pictures.js";
import { emblem, seatClass, seatName, seatShape } from "../seats.js";
import { session } from "../session.js";
import { capital, word } from "../words.js";
import { changeMark, figures } from "./figures.js";
import { lines } from "./lines.js";
import { isPointedAt, moveTo, optionsNaming, pick, pointAt } from "./picking.js";

/** @typedef {{piece: Card, ids: string[], count: number}} Stack Like pieces, of which `piece` is the first. */

/** @param {string[]} ids */
function pickable(ids) {
  const isSelected = session.selection?.ids.some((id) => ids.includes(id));
  const isOffered = optionsNaming(ids).length > 0 || moveTo(ids) !== null;
  return classes(isOffered && "offered", isSelected && "selected", isPointedAt(...ids) && "taught");
}

/**
 * A card as it lies in the scene.
 * @param {Card} shown
 * @param {object} how
 * @param {string} how.key
 * @param {"place" | "card" | "article"} how.style
 * @param {Card} [how.before] The same a step earlier, to mark what has changed.
 */
export function card(shown, { key, style, before }) {
  const isAPlace = style === "place";
  const isTaken = before && before.owner !== shown.owner;
  const symbol = style !== "article" && picture(shown.picture, "symbol");
  const name = [symbol, emblem(shown.owner), el("span", {}, capital(shown.name))];
  const element = el(
    "div",
    {
      class: classes(style, seatClass(shown.owner), pickable([shown.id]), isTaken && "taken"),
      "data-things": shown.id,
    },
    style === "article" && picture(shown.picture, "cover"),
    el(
      "div",
      "head",
      button(key, { class: "name" }, () => pick([shown.id]), name),
      marks(shown, before),
      whyButton(key, shown),
    ),
    style === "article" && shown.text && el("p", "flavour", shown.text),
    style === "card" && shown.why !== null && shown.rules && el("p", "rules", shown.rules),
    shown.figures.length > 0 && el("div", "figures", figures(isAPlace ? null : key, shown.figures, before?.figures)),
    pieces(key, shown.pieces, before?.pieces, isAPlace),
    lines(shown.lines, before?.lines),
  );
  return shown.places.length > 0 ? pointAt(element, shown.places) : element;
}

/**
 * @param {Card} shown
 * @param {Card} [before]
 */
export function marks(shown, before) {
  return shown.marks.map((mark) => el(before && !before.marks.includes(mark) ? "mark" : "span", "tag", mark));
}

/**
 * @param {string} key
 * @param {Card} shown
 */
export function whyButton(key, { why, name }) {
  const attributes = { class: "ask", "aria-label": word("why-thing", { name }) };
  return why !== null && button(`${key}/why`, attributes, () => openWhy(why), word("why"));
}

/**
 * By what makes pieces alike.
 * @param {Card[]} all
 */
export function stacks(all) {
  /** @type {Map<string, Stack>} */
  const found = new Map();
  for (const piece of all) {
    const key = JSON.stringify([piece.name, piece.owner, piece.marks]);
    const stack = found.get(key) ?? { piece, ids: [], count: 0 };
    found.set(key, { ...stack, ids: [...stack.ids, piece.id], count: stack.count + piece.count });
  }
  return found;
}

/**
 * @param {string} key
 * @param {Card[]} shown
 * @param {Card[] | undefined} before
 * @param {boolean} isOnTheMap
 */
function pieces(key, shown, before, isOnTheMap) {
  /** @type {(among: Card[], piece: Card) => number} */
  const countLike = (among, { name, owner }) =>
    among.reduce((sum, other) => sum + (other.name === name && other.owner === owner ? other.count : 0), 0);
  const all = [...stacks(shown).values()];
  const present = all.map((stack, index) => {
    const isFirstLike =
      countLike(
        all.slice(0, index).map(({ piece }) => piece),
        stack.piece,
      ) === 0;
    const change = before && isFirstLike ? countLike(shown, stack.piece) - countLike(before, stack.piece) : 0;
    const element = chip(`${key}/${index}`, stack, change, isOnTheMap);
    // One stop of the Tab key for each place: its pieces are reached by opening it.
    if (isOnTheMap) element.tabIndex = -1;
    return element;
  });
  const gone = [...stacks(before ?? []).values()].filter(({ piece }) => countLike(shown, piece) === 0);
  const absent = gone.map(({ piece, count }) => {
    const symbol = isOnTheMap && picture(piece.picture, "symbol");
    const attributes = { class: classes("piece gone", seatClass(piece.owner), symbol && "token"), title: piece.name };
    return el("span", attributes, symbol || el("s", {}, piece.name), changeMark(-count));
  });
  return present.length + absent.length > 0 && el("div", "pieces", present, absent);
}

/**
 * On the map, a piece that has a picture is only that.
 * @param {string} key
 * @param {Stack} stack
 * @param {number} change
 * @param {boolean} isOnTheMap
 */
export function chip(key, { piece, ids, count }, change, isOnTheMap) {
  const symbol = picture(piece.picture, "symbol");
  const isAToken = isOnTheMap && symbol !== null;
  const details = [...(piece.owner === null ? [] : [seatName(piece.owner)]), ...piece.marks].join(", ");
  const label = `${piece.name}${count > 1 ? ` ×${count}` : ""}${details && ` (${details})`}`;
  const attributes = {
    class: classes(
      "piece",
      seatClass(piece.owner),
      pickable(ids),
      piece.marks.length > 0 && "marked",
      isAToken && "token",
    ),
    "data-things": ids.join("\n"),
    title: label,
    "aria-label": isAToken && label,
  };
  const owner = piece.owner !== null && el("span", "unseen", ` (${seatName(piece.owner)})`);
  const shape = piece.owner !== null && el("span", { class: "emblem", "aria-hidden": "true" }, seatShape(piece.owner));
  const content = isAToken
    ? [symbol, count > 1 && el("b", "count", String(count))]
    : [symbol ?? shape, piece.name, count > 1 && el("b", {}, ` ×${count}`), piece.marks.map(note), owner].flat();
  return button(key, attributes, () => pick(ids), content, changeMark(change));
}

/** @param {string} mark */
function note(mark) {
  return el("i", {}, ` ${mark}`);
}
