// All that is known of what the reader has picked on the board, and what they can do with it.

/** @import { Card, OrderWays, Scene, Selection, State } from "../types.js" */
import { play } from "../actions.js";
import { chip, marks, stacks, whyButton } from "../board/cards.js";
import { figures } from "../board/figures.js";
import { lines } from "../board/lines.js";
import { kindsOf } from "../board/markings.js";
import { findCard, isHeldBack, openChoice, optionsNaming, pick, pointAt, scenesShown } from "../board/picking.js";
import { button, el } from "../dom.js";
import { picture } from "../pictures.js";
import { emblem, seatClass, seatName } from "../seats.js";
import { show } from "../session.js";
import { capital, word } from "../words.js";
import { optionButton, optionContent, withArrowKeys } from "./options.js";

/**
 * Gives none if the thing is no longer in the scene.
 * @param {State} state
 * @param {Selection} selection
 */
export function inspector(state, selection) {
  const { scene } = scenesShown(state);
  const id = selection.ids[0] ?? "";
  const found = findCard(scene, id);
  if (!found) return null;
  const { card, holder } = found;
  const isAPlace = scene.map?.places.some((place) => place === card) ?? false;
  const leave = () => show({ selection: null }, [selection.opener ?? "first"]);
  const name = el("h2", { tabindex: -1, "data-key": "selection" }, capital(card.name));
  const owner = card.owner !== null && el("span", {}, emblem(card.owner), capital(seatName(card.owner)));
  const [facts, actions] = [factsOf(card), actionsOn(selection)];
  return el(
    "div",
    { class: `scroller inspector ${seatClass(card.owner)}`, "data-scroll": `inspector/${id}` },
    el(
      "div",
      "top",
      picture(card.picture, "symbol"),
      el("div", {}, name, el("p", "head", owner, marks(card), whyButton("inspector", card))),
      button("unselect", { class: "small", "aria-label": word("close") }, leave, "✕"),
    ),
    card.figures.length > 0 && el("div", "figures", figures("inspector", card.figures)),
    card.pieces.length > 0 && pieces(card),
    // A place is picked to act there, and anything else first of all to be read.
    isAPlace ? [...actions, ...facts] : [...facts, ...actions],
    isAPlace && surroundings(scene, card),
    holder && button("holder", { class: "link" }, () => pick([holder.id]), word("see-also", { name: holder.name })),
  );
}

/** @param {Card} card */
function pieces(card) {
  const all = [...stacks(card.pieces).values()];
  return el(
    "div",
    "pieces",
    all.map((stack, index) => chip(`inspector/${index}`, stack, 0, false)),
  );
}

/** @param {Card} card */
function factsOf(card) {
  return [
    card.text && !card.lines.includes(card.text) && el("p", "flavour", card.text),
    card.rules && el("p", "rules", card.rules),
    ...lines(card.lines),
  ];
}

/** @param {Selection} selection */
function actionsOn({ ids, orders }) {
  const options = openChoice()?.options ?? [];
  const direct = optionsNaming(ids).flatMap((index) => {
    const option = options[index];
    return option ? [optionButton(`option/${index}`, option, () => play("choose", { option: index }))] : [];
  });
  const all = [...direct, ...orders.flatMap((order) => orderAbout(ids[0] ?? "", order) ?? [])];
  const heldBack = orders.flatMap(({ option }) => options[option] ?? []).filter(isHeldBack).length;
  if (heldBack > 0) {
    const offerAll = () => show({ offersAll: true }, ["selection"]);
    all.push(button("offer-all", { class: "link" }, offerAll, word("offer-all", { count: heldBack })));
  }
  if (all.length === 0) return openChoice()?.step === "order" ? [el("p", "faint", word("nothing-to-do-here"))] : [];
  return [el("h3", "eyebrow", word("to-do-here")), withArrowKeys(el("div", "options", all))];
}

/**
 * An order that needs nothing more is one button. Any other has a button for each way to give it.
 * @param {string} id
 * @param {OrderWays} order
 */
function orderAbout(id, { option: index, ways }) {
  const option = openChoice()?.options[index];
  if (!option || isHeldBack(option)) return null;
  /** @param {number} rank */
  const give = (rank) => play("give", { option: index, about: [id, rank] });
  if (ways.length === 1 && !ways[0]?.label) return optionButton(`option/${index}`, option, () => give(0));
  const buttons = ways.map(({ label, things, money, picture: symbol }, rank) => {
    const hasOwnPrice = ways.some((other) => other.money !== money);
    const content = [picture(symbol, "symbol"), label, hasOwnPrice && money && el("span", "terms", money)];
    return pointAt(
      button(`way/${index}/${rank}`, { class: "way" }, () => give(rank), content),
      things,
    );
  });
  const attributes = { class: "option with-ways", role: "group", "aria-label": option.label };
  return el("div", attributes, optionContent(option), el("div", "ways", buttons));
}

/**
 * @param {Scene} scene
 * @param {Card} place
 */
function surroundings({ map }, place) {
  if (!map) return null;
  const index = map.places.findIndex((other) => other === place);
  const neighbours = map.borders
    .filter((ends) => ends.includes(index))
    .map((ends) => {
      const kinds = kindsOf(map, ends)
        .map(([, kind]) => kind.name)
        .join(", ");
      return `${map.places[ends[0] + ends[1] - index]?.name}${kinds && ` (${kinds})`}`;
    });
  const groups = map.groups.filter(({ members }) => members.includes(index)).map(({ name }) => name);
  return [
    groups.length > 0 && el("p", "faint", word("part-of", { groups: groups.join(", ") })),
    neighbours.length > 0 && el("p", "faint", word("borders", { places: neighbours.join(", ") })),
  ];
}
