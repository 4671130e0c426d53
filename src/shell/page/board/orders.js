// Shows orders on the map: those that are planned, or the one that is being carried out.

/** @import { Box } from "./layout.js" */
/** @import { Drawn } from "./map.js" */
/** @import { Scene, State } from "../types.js" */
import { el, svg } from "../dom.js";
import { seatClass } from "../seats.js";
import { session } from "../session.js";
import { route } from "./layout.js";

const MOVE_MILLISECONDS = 550;
const ARROW_HEAD = 11;

/** @type {Scene | null} The scene that pieces were last seen to move into. Drawing it again moves nothing. */
let animated = null;

/**
 * @param {State} state
 * @returns {{label: string, side: number | null, things: string[]}[]}
 */
export function ordersShown({ choice }) {
  const step = session.review?.steps[session.review.at];
  if (step) return step.side === null ? [] : [{ label: "", side: step.side, things: step.things }];
  return choice?.plan.map(({ things }, index) => ({ label: String(index + 1), side: choice.player, things })) ?? [];
}

/**
 * The index of the place that is this thing, or has it.
 * @param {Scene | undefined} scene
 * @param {string} id
 */
function placeOf(scene, id) {
  const places = scene?.map?.places ?? [];
  return places.findIndex((place) => place.id === id || place.pieces.some((piece) => piece.id === id));
}

/**
 * @param {Drawn} drawn
 * @param {Box[]} placed
 */
export function drawOrders({ state, scene, before, boxes }, placed) {
  const layer = svg("svg", { class: "drawing over", "aria-hidden": "true" });
  /** @type {Map<number, HTMLElement>} */
  const badges = new Map();
  for (const { label, side, things } of ordersShown(state)) {
    // A piece that has just moved is found where it was.
    const stops = things.map((id) => placeOf(session.review ? (before ?? scene) : scene, id)).filter((at) => at >= 0);
    const [first = -1, last = -1] = [stops[0], stops.at(-1)];
    const [from, to] = [placed[first], placed[last]];
    if (!from || !to) continue;
    if (from !== to) layer.append(arrow(from, to, placed, side));
    if (session.review) {
      boxes[last]?.classList.add("acted-on");
      if (from !== to && animated !== scene) slide(boxes[last], things[0] ?? "", from, to);
      continue;
    }
    const row = badges.get(last) ?? el("span", { class: "drawing badges", "aria-hidden": "true" });
    Object.assign(row.style, { left: `${to.x - to.width / 2}px`, top: `${to.y + to.height / 2}px` });
    row.append(el("b", {}, label));
    badges.set(last, row);
  }
  animated = scene;
  return [layer, ...badges.values()];
}

/**
 * @param {Box} from
 * @param {Box} to
 * @param {Box[]} placed
 * @param {number | null} side
 */
function arrow(from, to, placed, side) {
  const { between, middle } = route(from, to, placed);
  const tip = between.at(-1) ?? middle;
  const angle = Math.atan2(to.y - tip.y, to.x - tip.x);
  /** @type {(turn: number, length: number) => string} */
  const corner = (turn, length) =>
    `${tip.x + length * Math.cos(angle + turn)} ${tip.y + length * Math.sin(angle + turn)}`;
  const group = svg("g", { class: `arrow ${seatClass(side)}` });
  const head = `M${corner(0, ARROW_HEAD)}L${corner(2, ARROW_HEAD)}L${corner(-2, ARROW_HEAD)}Z`;
  const shaft = `M${[...between, tip].map(({ x, y }) => `${x} ${y}`).join("L")}`;
  group.append(svg("path", { d: shaft, class: "shaft" }), svg("path", { d: head, class: "tip" }));
  return group;
}

/**
 * Moves a piece in from where it was, if it has come to this place.
 * @param {HTMLElement | undefined} place
 * @param {string} id
 * @param {Box} from
 * @param {Box} to
 */
function slide(place, id, from, to) {
  const pieces = [...(place?.querySelectorAll(".piece") ?? [])];
  const piece = pieces.find((one) => one.getAttribute("data-things")?.split("\n").includes(id));
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const start = { transform: `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(1.4)` };
  piece?.animate([start, { transform: "none" }], { duration: MOVE_MILLISECONDS, easing: "ease-in-out" });
}
