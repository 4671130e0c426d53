// Lets a place, a card or a piece of the scene stand for the options that name it.

/** @import { Card } from "./types.js" */
import { play, session, show } from "./session.js";

/**
 * The indices of the options that a click on this card could mean.
 * @param {string} id
 */
export function optionsNaming(id) {
  const options = (!session.review && session.state?.choice?.options) || [];
  const within = session.narrowed?.id ?? id;
  return options.flatMap(({ things }, index) => (things.includes(id) && things.includes(within) ? [index] : []));
}

/** @param {Card} card */
export function isOffered(card) {
  return optionsNaming(card.id).length > 0;
}

/**
 * Takes the one option that names this card, or lists the several that do.
 * @param {Card} card
 */
export function pick(card) {
  const [option, ...others] = optionsNaming(card.id);
  if (others.length === 0) play("choose", { option });
  else show({ narrowed: card, tab: "play" }, ["first"]);
}

/**
 * Points out in the scene what an option would pick, while the pointer or the focus is on it.
 * @param {HTMLElement} element
 * @param {string[]} things
 */
export function pointAt(element, things) {
  /** @param {string[]} ids */
  const point = (ids) => {
    for (const card of document.querySelectorAll("[data-thing]")) {
      card.classList.toggle("pointed", ids.includes(card.getAttribute("data-thing") ?? ""));
    }
  };
  for (const event of ["pointerenter", "focus"]) element.addEventListener(event, () => point(things));
  for (const event of ["pointerleave", "blur"]) element.addEventListener(event, () => point([]));
}
