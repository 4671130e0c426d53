// The map: places as boxes over a backdrop, in a frame that scrolls and zooms.

/** @import { Scene, SceneMap, State } from "../types.js" */
import { button, el, fill, region } from "../dom.js";
import { original } from "../pictures.js";
import { ownSeat, session, show, smallScreen } from "../session.js";
import { word } from "../words.js";
import { card } from "./cards.js";
import { allowDragging } from "./dragging.js";
import { layOut } from "./layout.js";
import { drawMarkings, legend } from "./markings.js";
import { findCard } from "./picking.js";
import { drawOrders, ordersShown } from "./orders.js";

/** An objective that is about more than a few places, and this share of all, gets no flags: they would say nothing. */
const FEW_PLACES = 4;
const FLAGGED_SHARE = 0.4;
/** With more places than this, the boxes are made smaller. */
const ROOMY_PLACES = 17;
const ZOOM_STEP = 1.3;
const MOST_ZOOM = 1.7;

/**
 * @typedef {object} Drawn
 * @property {State} state
 * @property {Scene} scene
 * @property {Scene | undefined} before
 * @property {SceneMap} map
 * @property {HTMLElement} frame
 * @property {HTMLElement} sheet
 * @property {HTMLElement[]} boxes
 */

/** @type {Drawn | null} */
let drawn = null;
let zoom = 1;
/** The sheet keeps its size from one step to the next, unless it must grow, so that the map does not jump. */
let last = { room: "", width: 0, height: 0 };

/**
 * @param {State} state
 * @param {Scene} scene
 * @param {Scene} [before] The same a step earlier, to mark what has changed.
 */
export function drawMap(state, scene, before) {
  const { map } = scene;
  const scrolled = drawn && {
    left: drawn.frame.scrollLeft,
    top: drawn.frame.scrollTop,
    isKept: drawn.frame.isConnected,
  };
  drawn = null;
  if (!map) return fill(region("map"));

  const mostFlagged = Math.max(FEW_PLACES, map.places.length * FLAGGED_SHARE);
  const objectives = scene.panels
    .flatMap((panel) => panel.cards)
    .filter(({ owner, places }) => owner === ownSeat(state) && places.length <= mostFlagged);
  const pointed = findCard(scene, session.selection?.ids[0] ?? "")?.card.places ?? [];
  const boxes = map.places.map((place) => {
    const earlier = before?.map?.places.find(({ id }) => id === place.id);
    const box = card(place, { key: `place/${place.id}`, style: "place", before: earlier });
    const aims = objectives.filter(({ places }) => places.includes(place.id)).map(({ name }) => name);
    const label = word("objective-here", { names: aims.join(", ") });
    if (aims.length > 0) box.append(el("span", { class: "flag", role: "img", "aria-label": label, title: label }, "⚑"));
    box.classList.toggle("aimed", pointed.includes(place.id));
    return box;
  });

  const backdrop = original(map.backdrop);
  const sheet = el("div", backdrop ? "sheet drawn" : "sheet", backdrop, boxes);
  sheet.classList.toggle("crowded", boxes.length > ROOMY_PLACES);
  const frame = el("section", { class: "frame", "aria-label": word("map") }, el("div", "extent", sheet));
  const hasObjectives = boxes.some((box) => box.querySelector(".flag"));
  fill(region("map"), frame, el("div", "map-bar", legend(map, hasObjectives), controls()));
  allowDragging(map, sheet, boxes);
  drawn = { state, scene, before, map, frame, sheet, boxes };
  arrangeMap();

  const middle = {
    left: (frame.scrollWidth - frame.clientWidth) / 2,
    top: (frame.scrollHeight - frame.clientHeight) / 3,
  };
  frame.scrollTo(scrolled?.isKept ? scrolled : middle);
  bringIntoSight(drawn);
}

function controls() {
  /** @type {(key: string, sign: string, action: () => void) => HTMLElement} */
  const control = (key, sign, action) =>
    button(key, { class: "small", "aria-label": word(key), title: word(key), "data-repeats": true }, action, sign);
  const { isMapLarge } = session;
  return el(
    "div",
    "controls",
    control("zoom-in", "+", () => zoomBy(ZOOM_STEP)),
    control("zoom-out", "−", () => zoomBy(1 / ZOOM_STEP)),
    smallScreen.matches &&
      control(isMapLarge ? "map-smaller" : "map-larger", isMapLarge ? "⤡" : "⤢", () =>
        show({ isMapLarge: !isMapLarge }),
      ),
  );
}

/** @param {number} factor */
function zoomBy(factor) {
  if (!drawn) return;
  const { frame } = drawn;
  const [x, y] = [frame.scrollLeft + frame.clientWidth / 2, frame.scrollTop + frame.clientHeight / 2];
  const earlier = zoom;
  zoom *= factor;
  applyZoom(drawn);
  frame.scrollTo((x * zoom) / earlier - frame.clientWidth / 2, (y * zoom) / earlier - frame.clientHeight / 2);
}

/** @param {Drawn} shown */
function applyZoom({ frame, sheet }) {
  const whole = Math.min(1, frame.offsetWidth / last.width, frame.offsetHeight / last.height);
  zoom = Math.max(whole, Math.min(MOST_ZOOM, zoom));
  sheet.style.transform = `scale(${zoom})`;
  sheet.parentElement?.style.setProperty("width", `${Math.floor(last.width * zoom)}px`);
  sheet.parentElement?.style.setProperty("height", `${Math.floor(last.height * zoom)}px`);
}

/** Fits the places to the room that there is now. */
export function arrangeMap() {
  if (!drawn?.frame.isConnected) return;
  const { state, map, frame, sheet, boxes } = drawn;
  const backdrop = original(map.backdrop);
  const room = { width: Math.max(200, frame.offsetWidth), height: Math.max(160, frame.offsetHeight) };
  if (backdrop) {
    const shape = backdrop.naturalWidth / backdrop.naturalHeight || map.width / map.height;
    room.width = Math.min(room.width, room.height * shape);
    room.height = room.width / shape;
  }
  const name = `${state.id} ${state.edition} ${frame.offsetWidth} ${frame.offsetHeight}`;
  const wishes = map.places.map(({ x, y }, index) => ({
    x: x / map.width,
    y: y / map.height,
    width: boxes[index]?.offsetWidth ?? 0,
    height: boxes[index]?.offsetHeight ?? 0,
  }));
  const { width, height, boxes: placed } = layOut(wishes, last.room === name ? last : room, backdrop !== null);
  last = { room: name, width, height };
  Object.assign(sheet.style, { width: `${width}px`, height: `${height}px` });
  applyZoom(drawn);

  placed.forEach((box, index) => {
    boxes[index]?.style.setProperty("left", `${Math.round(box.x - box.width / 2)}px`);
    boxes[index]?.style.setProperty("top", `${Math.round(box.y - box.height / 2)}px`);
  });
  for (const old of sheet.querySelectorAll(":scope > .drawing")) old.remove();
  sheet.append(...drawMarkings(map, placed, boxes), ...drawOrders(drawn, placed));
}

/** @type {string} What was last brought into sight. The reader may scroll away from it. */
let sighted = "";

/** @param {Drawn} shown */
function bringIntoSight({ state, scene, map, frame, boxes }) {
  const selected = session.selection?.ids[0];
  const found = findCard(scene, selected ?? "");
  const offered = boxes.findIndex((box) => box.matches(".offered, :has(.offered)"));
  const ordered = session.review ? ordersShown(state)[0]?.things.at(-1) : undefined;
  // With nothing else to look at, a map that is larger than its frame goes back to what the reader is playing for.
  const aimed = session.review ? undefined : map.places[boxes.findIndex((box) => box.querySelector(".flag"))]?.id;
  const target =
    found?.card.places[0] ?? found?.holder?.id ?? selected ?? ordered ?? map.places[offered]?.id ?? aimed ?? "";
  const box = boxes[map.places.findIndex(({ id }) => id === target)];
  if (box && target !== sighted) {
    const [inner, outer] = [box.getBoundingClientRect(), frame.getBoundingClientRect()];
    const isInSight =
      inner.left >= outer.left && inner.right <= outer.right && inner.top >= outer.top && inner.bottom <= outer.bottom;
    const [left, top] = [
      inner.left + inner.right - outer.left - outer.right,
      inner.top + inner.bottom - outer.top - outer.bottom,
    ];
    if (!isInSight) frame.scrollBy({ left: left / 2, top: top / 2 });
  }
  sighted = target;
}
