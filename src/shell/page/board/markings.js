// Draws the borders of the map and its groups of places, and the legend that names them.

/** @import { Box } from "./layout.js" */
/** @import { SceneMap } from "../types.js" */
import { el, fold, svg } from "../dom.js";
import { picture } from "../pictures.js";
import { smallScreen } from "../session.js";
import { word } from "../words.js";
import { route } from "./layout.js";

/** How many looks the style sheet has for kinds of border, and for groups. */
const LOOKS = 4;
const HALO = 6;

/**
 * The kinds that a border has, each with its index.
 * @param {SceneMap} map
 * @param {[number, number]} ends
 */
export function kindsOf(map, [one, other]) {
  return [...map.border_kinds.entries()].filter(([, { members }]) =>
    members.some(([a, b]) => a === one && b === other),
  );
}

/**
 * @param {SceneMap} map
 * @param {Box[]} placed
 * @param {HTMLElement[]} boxes
 */
export function drawMarkings(map, placed, boxes) {
  const [under, over] = [svg("svg", { class: "drawing under" }), svg("svg", { class: "drawing over" })];
  /** @type {HTMLElement[]} */
  const signs = [];
  map.groups.forEach(({ members }, look) => {
    for (const member of members) {
      const box = placed[member];
      const inner = map.groups.slice(look + 1).filter((group) => group.members.includes(member)).length;
      if (box) under.append(halo(box, HALO + 4 * inner, look));
    }
  });
  for (const ends of map.borders) {
    const [from, to] = ends.map((end) => placed[end]);
    if (!from || !to) continue;
    const { path, middle, between, isClear } = route(from, to, placed);
    const [look, kind] = kindsOf(map, ends).at(-1) ?? [];
    const name = look === undefined ? "border" : `border kind-${look % LOOKS}`;
    const line = svg("path", { d: path, class: name });
    under.append(svg("path", { d: path, class: "casing" }), line);
    // Where it must cross another place, it is seen to pass over.
    if (!isClear)
      over.append(svg("path", { d: `M${between.map(({ x, y }) => `${x} ${y}`).join("L")}`, class: "passing" }));
    for (const end of ends) lightUp(line, boxes[end]);

    const symbol = picture(kind?.picture, "symbol");
    if (!symbol) continue;
    const sign = el("span", { class: "drawing sign", title: kind?.name }, symbol);
    Object.assign(sign.style, { left: `${middle.x}px`, top: `${middle.y}px` });
    signs.push(sign);
  }
  for (const layer of [under, over]) layer.setAttribute("aria-hidden", "true");
  return [under, over, ...signs];
}

/**
 * @param {Box} box
 * @param {number} margin
 * @param {number} look
 */
function halo({ x, y, width, height }, margin, look) {
  const size = { width: width + 2 * margin, height: height + 2 * margin };
  return svg("rect", {
    x: x - size.width / 2,
    y: y - size.height / 2,
    ...size,
    rx: 11,
    class: `group-${look % LOOKS}`,
  });
}

/**
 * Brings out a border while the pointer or the focus is on a place.
 * @param {SVGElement} line
 * @param {HTMLElement} [box]
 */
function lightUp(line, box) {
  if (box?.classList.contains("selected")) line.classList.add("chosen");
  for (const event of ["pointerenter", "focusin"]) box?.addEventListener(event, () => line.classList.add("lit"));
  for (const event of ["pointerleave", "focusout"]) box?.addEventListener(event, () => line.classList.remove("lit"));
}

/**
 * @param {SceneMap} map
 * @param {boolean} hasObjectives
 */
export function legend(map, hasObjectives) {
  /** @param {SVGElement} shape */
  const sample = (shape) => {
    const drawing = svg("svg", { width: 26, height: 14, "aria-hidden": "true" });
    drawing.append(shape);
    return drawing;
  };
  const kinds = map.border_kinds.map(({ name, picture: id }, look) => {
    const line = sample(svg("path", { d: "M0 7H26", class: `border kind-${look % LOOKS}` }));
    return el("li", {}, line, picture(id, "symbol"), name);
  });
  const groups = map.groups.map(({ name, picture: id }, look) => {
    const patch = sample(svg("rect", { x: 1, y: 1, width: 24, height: 12, rx: 4, class: `group-${look % LOOKS}` }));
    return el("li", {}, patch, picture(id, "symbol"), name);
  });
  const flag =
    hasObjectives && el("li", {}, el("span", { class: "flag", "aria-hidden": "true" }, "⚑"), word("your-objective"));
  const entries = [flag, ...groups, ...kinds].filter(Boolean);
  const attributes = { class: "legend", open: !smallScreen.matches };
  return entries.length > 0 && fold("legend", attributes, word("legend"), el("ul", {}, entries));
}
