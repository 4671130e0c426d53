// The map: places as boxes, and borders as lines between them.

/** @import { SceneMap } from "./types.js" */
import { card } from "./cards.js";
import { el, fill, region } from "./dom.js";
import { layOut } from "./layout.js";
import { word } from "./words.js";

const SVG = "http://www.w3.org/2000/svg";
/** With more places than this, the boxes are made smaller. */
const ROOMY_PLACES = 17;

/** @type {{map: SceneMap, sheet: HTMLElement, boxes: HTMLElement[], borders: Border[]} | null} */
let drawn = null;

/** @typedef {{ends: [number, number], line: SVGLineElement}} Border */

/**
 * @param {SceneMap | null} map
 * @param {SceneMap | null} [before] The same a phase earlier, to mark what has changed.
 */
export function drawMap(map, before) {
  drawn = null;
  if (!map) return fill(region("map"));

  const borders = map.borders.map((ends) => ({ ends, line: document.createElementNS(SVG, "line") }));
  const boxes = map.places.map((place, index) => {
    const own = borders.filter(({ ends }) => ends.includes(index));
    const others = own.flatMap(({ ends }) => ends.filter((end) => end !== index));
    const box = card(place, {
      key: `place/${place.id}`,
      style: "place",
      before: before?.places.find(({ id }) => id === place.id),
      neighbours: others.map((other) => map.places[other]?.name ?? ""),
    });
    // One stop of the Tab key for each place: its numbers are reached by opening it.
    for (const number of box.querySelectorAll("button.number")) number.setAttribute("tabindex", "-1");
    lightBorders(box, own);
    return box;
  });

  const drawing = document.createElementNS(SVG, "svg");
  drawing.setAttribute("aria-hidden", "true");
  fill(drawing, borders.map(({ line }) => line));
  const sheet = el("section", { class: "sheet", "aria-label": word("map") }, drawing, boxes);
  sheet.classList.toggle("crowded", boxes.length > ROOMY_PLACES);
  fill(region("map"), sheet);
  drawn = { map, sheet, boxes, borders };
  arrangeMap();
}

/** Fits the places to the room that there is now. */
export function arrangeMap() {
  if (!drawn) return;
  const { map, sheet, boxes, borders } = drawn;
  const wishes = map.places.map(({ x, y }, index) => ({
    x,
    y,
    width: boxes[index]?.offsetWidth ?? 0,
    height: boxes[index]?.offsetHeight ?? 0,
  }));
  sheet.style.minHeight = "";
  const { height, boxes: placed } = layOut(wishes, map.borders, sheet.clientWidth, sheet.clientHeight);
  sheet.style.minHeight = `${height}px`;

  placed.forEach((box, index) => {
    boxes[index]?.style.setProperty("left", `${Math.round(box.x - box.width / 2)}px`);
    boxes[index]?.style.setProperty("top", `${Math.round(box.y - box.height / 2)}px`);
  });
  for (const { ends, line } of borders) {
    ends.forEach((end, index) => {
      line.setAttribute(`x${index + 1}`, String(placed[end]?.x));
      line.setAttribute(`y${index + 1}`, String(placed[end]?.y));
    });
  }
}

/**
 * Brings out a place's borders while the pointer or the focus is on it.
 * @param {HTMLElement} box
 * @param {Border[]} borders
 */
function lightBorders(box, borders) {
  /** @param {boolean} isLit */
  const light = (isLit) => borders.forEach(({ line }) => line.classList.toggle("lit", isLit));
  for (const event of ["pointerenter", "focusin"]) box.addEventListener(event, () => light(true));
  for (const event of ["pointerleave", "focusout"]) box.addEventListener(event, () => light(false));
}
