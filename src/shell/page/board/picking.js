// Lets a place, a card or a piece of the scene be picked: to read it, and to see what can be done with it.

/** @import { Card, Scene, State } from "../types.js" */
import { play } from "../actions.js";
import { focusedKey } from "../dom.js";
import { ask } from "../engine/api.js";
import { withPictures } from "../pictures.js";
import { act, session, view } from "../session.js";

/**
 * The scene on the board, and the one that its changes are marked against.
 * @param {State} state
 * @returns {{scene: Scene, before: Scene | undefined}}
 */
export function scenesShown(state) {
  const { review, earlierScene } = session;
  if (!review) return { scene: state.scene, before: earlierScene ?? undefined };
  return { scene: review.steps[review.at]?.scene ?? state.scene, before: review.steps[review.at - 1]?.scene };
}

/** The choice that picking something on the board can answer. */
export function openChoice() {
  return (!session.review && session.state?.choice) || null;
}

/**
 * The indices of the options that name any of these things.
 * @param {string[]} ids
 */
export function optionsNaming(ids) {
  const options = openChoice()?.options ?? [];
  return options.flatMap(({ things }, index) => (things.some((id) => ids.includes(id)) ? [index] : []));
}

/**
 * The move that would take the picked piece to one of these places.
 * @param {string[]} ids
 */
export function moveTo(ids) {
  const [options, piece] = [openChoice()?.options ?? [], session.selection?.ids[0] ?? ""];
  for (const { option, ways } of session.selection?.orders ?? []) {
    const rank = ways.findIndex(({ things: [first, to = ""] }) => first === piece && ids.includes(to));
    const offered = options[option];
    if (rank >= 0 && offered?.group === "moves" && !isHeldBack(offered)) return { option, about: [piece, rank] };
  }
  return null;
}

/**
 * A click on the board chooses only the argument of an order, or where a picked piece moves: both can be taken back.
 * Anything else is opened.
 * @param {string[]} ids Of one card, or of several like pieces.
 */
export function pick(ids) {
  const [option, ...others] = optionsNaming(ids);
  if (openChoice()?.step === "argument" && option !== undefined && others.length === 0) {
    return play("choose", { option });
  }
  const move = moveTo(ids);
  if (move) return play("give", move);
  const opener = session.selection?.opener ?? focusedKey();
  return act(["selection"], async () => {
    const canOrder = openChoice()?.step === "order";
    const orders = canOrder ? await withPictures(await ask("ways", view(), { subject: ids[0] ?? "" })) : [];
    Object.assign(session, { selection: { ids, orders, opener }, tab: "play", isMapLarge: false });
  });
}

/**
 * The card of an id, and the place or card that it lies on.
 * @param {Scene} scene
 * @param {string} id
 * @returns {{card: Card, holder: Card | null} | null}
 */
export function findCard(scene, id) {
  const outer = [...(scene.map?.places ?? []), ...scene.panels.flatMap((panel) => panel.cards)];
  const own = outer.find((card) => card.id === id);
  if (own) return { card: own, holder: null };
  for (const holder of outer) {
    const card = holder.pieces.find((piece) => piece.id === id);
    if (card) return { card, holder };
  }
  return null;
}

/**
 * Points out some things in the scene while the pointer or the focus is on an element.
 * @param {HTMLElement} element
 * @param {string[]} things
 */
export function pointAt(element, things) {
  /** @param {string[]} ids */
  const point = (ids) => {
    for (const card of document.querySelectorAll("[data-things]")) {
      const own = card.getAttribute("data-things")?.split("\n") ?? [];
      card.classList.toggle(
        "pointed",
        own.some((id) => ids.includes(id)),
      );
    }
  };
  for (const event of ["pointerenter", "focusin"]) element.addEventListener(event, () => point(things));
  for (const event of ["pointerleave", "focusout"]) element.addEventListener(event, () => point([]));
  return element;
}

/**
 * Whether the content points at one of these ids, or at the figure that has this `why`.
 * @param {...(string | null)} ids
 */
export function isPointedAt(...ids) {
  return !session.review && Boolean(session.state?.scene.pointed_at.some((id) => ids.includes(id)));
}

/** @param {object} option */
export function isAdvised(option) {
  return session.state?.choice?.options[session.advice?.option ?? -1] === option;
}

/** @param {{is_held_back: boolean}} option */
export function isHeldBack(option) {
  return option.is_held_back && !session.offersAll && !isAdvised(option);
}
