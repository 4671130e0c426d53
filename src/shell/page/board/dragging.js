// In the Studio, a place can be dragged across the map, or moved by Alt and an arrow key.

/** @import { SceneMap } from "../types.js" */
import { studio } from "../engine/studio.js";
import { session } from "../session.js";

/** A hand that moves less than this is clicking. */
const LEAST_PIXELS = 6;
/** As a share of the map. */
const KEY_STEP = 0.04;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {SceneMap} map
 * @param {HTMLElement} sheet
 * @param {HTMLElement[]} boxes One for each place.
 */
export function allowDragging(map, sheet, boxes) {
  if (!studio) return;
  boxes.forEach((box, rank) => {
    box.classList.add("movable");
    box.addEventListener("keydown", (event) => {
      const arrow = event.altKey && ARROWS[event.key];
      if (!arrow) return;
      event.preventDefault();
      move(map, rank, arrow[0] * KEY_STEP, arrow[1] * KEY_STEP);
    });
    box.addEventListener("pointerdown", (start) => {
      // A finger scrolls the map.
      if (start.button !== 0 || start.pointerType === "touch") return;
      const [whole, own] = [sheet.getBoundingClientRect(), box.getBoundingClientRect()];
      const zoom = whole.width / sheet.offsetWidth;
      // Without a backdrop, a box at the end of an axis has its edge, not its centre, at the sheet's.
      const [width, height] = map.backdrop
        ? [whole.width, whole.height]
        : [whole.width - own.width, whole.height - own.height];
      follow(start, box, zoom, (across, down) => move(map, rank, across / width, down / height));
    });
  });
}

/**
 * @param {PointerEvent} start
 * @param {HTMLElement} box
 * @param {number} zoom
 * @param {(across: number, down: number) => void} drop
 */
function follow(start, box, zoom, drop) {
  const listening = new AbortController();
  const { signal } = listening;
  let [across, down, isDragged] = [0, 0, false];
  /** @param {PointerEvent} event */
  const moved = (event) => {
    [across, down] = [event.clientX - start.clientX, event.clientY - start.clientY];
    isDragged ||= Math.hypot(across, down) > LEAST_PIXELS;
    if (isDragged) box.style.translate = `${across / zoom}px ${down / zoom}px`;
  };
  const released = () => {
    if (isDragged) {
      addEventListener("click", (click) => click.stopPropagation(), { capture: true, signal });
      drop(across, down);
    }
    // The click that ends a drag comes just after this.
    setTimeout(() => listening.abort());
  };
  addEventListener("pointermove", moved, { signal });
  addEventListener("pointerup", released, { signal });
  addEventListener("pointercancel", () => listening.abort(), { signal });
}

/**
 * @param {SceneMap} map
 * @param {number} rank
 * @param {number} across As a share of the map.
 * @param {number} down
 */
function move(map, rank, across, down) {
  /** @type {[string, [number, number]][]} */
  const shown = map.places.map(({ id, x, y }, at) => {
    const [right, lower] = at === rank ? [across, down] : [0, 0];
    // An id starts with the name of its type.
    return [id.slice(id.indexOf(" ") + 1), [x / map.width + right, y / map.height + lower]];
  });
  shown.unshift(...shown.splice(rank, 1));
  studio?.movePlace(session.lobby?.table?.level ?? null, shown);
}
