// Tells players apart: each seat has a colour and, for those who cannot see it, a shape.

import { el } from "./dom.js";
import { picture } from "./pictures.js";
import { session } from "./session.js";
import { capital } from "./words.js";

const SHAPES = ["▲", "■", "●", "◆", "▼", "✚"];

/**
 * The class that sets a seat's colours.
 * @param {number | null} seat
 */
export function seatClass(seat) {
  return seat === null ? "unowned" : `owned seat-${seat % SHAPES.length}`;
}

/** @param {number} seat */
export function seatName(seat) {
  return (session.state ?? session.lobby?.table)?.players[seat]?.name ?? "";
}

/** @param {number} seat */
export function seatShape(seat) {
  return SHAPES[seat % SHAPES.length] ?? "";
}

/**
 * A player's picture or shape, large, to stand beside their name.
 * @param {number} seat
 * @param {string | null | undefined} id Of the picture.
 */
export function crest(seat, id) {
  return el("span", { class: `crest ${seatClass(seat)}`, "aria-hidden": "true" }, picture(id, "") ?? seatShape(seat));
}

/** @param {number | null} seat */
export function emblem(seat) {
  if (seat === null) return null;
  const name = capital(seatName(seat));
  const attributes = { class: `emblem ${seatClass(seat)}`, role: "img", "aria-label": name, title: name };
  return el("span", attributes, seatShape(seat));
}
