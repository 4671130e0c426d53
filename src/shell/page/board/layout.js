// Puts boxes near where the content wants them, clear of each other, and bends borders round the boxes in their way.
//
// Invariant: the same boxes in the same room always get the same places.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {width: number, height: number}} Box Its `x` and `y` are its centre. */

const MARGIN = 6;
const GAP = 14;
/** Boxes that end closer than this have failed to part. */
const LEAST_GAP = 6;
const ROUNDS = 120;
const GROWTH = 1.06;
const MOST_ATTEMPTS = 40;
/** Parting boxes takes time by the square of their number. Past this many, each is only given room. */
const MOST_PARTED = 150;
/** How far a box may be moved from its point on a backdrop, as a share of its own size. */
const MOST_DRIFT = 0.45;
const BENDS = [0, 30, -30, 60, -60, 90, -90, 130, -130, 180, -180, 240, -240];
const SAMPLES = 24;

/**
 * @param {Box[]} wishes Their centres are shares of the sheet, from 0 to 1.
 * @param {{width: number, height: number}} least The sheet is made larger if the boxes do not fit.
 * @param {boolean} isAnchored Whether the centres are points on a backdrop, which has a shape of its own.
 */
export function layOut(wishes, least, isAnchored) {
  const area = wishes.reduce((sum, box) => sum + (box.width + GAP) * (box.height + GAP), 0);
  const firstScale = Math.max(
    1,
    Math.sqrt((area * (wishes.length > MOST_PARTED ? 3 : 1.25)) / least.width / least.height),
  );
  for (let attempt = 0; ; attempt++) {
    const scale = firstScale * GROWTH ** attempt;
    // Scrolling one way is easier than two, so a bare sheet grows downward first.
    const across = isAnchored ? scale : Math.max(1, scale / 1.25);
    const [width, height] = [least.width * across, (least.height * scale * scale) / across].map(Math.floor);
    const sheet = { width: width ?? 0, height: height ?? 0 };
    const wanted = wishes.map((wish) => place(wish, sheet, isAnchored));
    if (wishes.length > MOST_PARTED) return { ...sheet, boxes: wanted };

    const boxes = wanted.map((box) => ({ ...box }));
    const all = pairs(boxes);
    for (let round = 0; round < ROUNDS; round++) {
      for (const [one, other] of all) part(one, other);
      for (const box of boxes) confine(box, sheet);
    }
    const isApart = all.every(([one, other]) => Math.min(...overlap(one, other, LEAST_GAP)) <= 0);
    const isNear = !isAnchored || boxes.every((box, index) => drift(box, wanted[index] ?? box) <= MOST_DRIFT);
    if ((isApart && isNear) || attempt === MOST_ATTEMPTS) return { ...sheet, boxes };
  }
}

/**
 * @param {Box} wish
 * @param {{width: number, height: number}} sheet
 * @param {boolean} isAnchored
 * @returns {Box}
 */
function place(wish, sheet, isAnchored) {
  /** @type {(share: number, room: number, size: number) => number} */
  const along = (share, room, size) =>
    isAnchored ? share * room : MARGIN + size / 2 + share * (room - size - 2 * MARGIN);
  const box = { ...wish, x: along(wish.x, sheet.width, wish.width), y: along(wish.y, sheet.height, wish.height) };
  confine(box, sheet);
  return box;
}

/**
 * @param {Box} box
 * @param {Box} wanted
 */
function drift(box, wanted) {
  return Math.hypot(box.x - wanted.x, box.y - wanted.y) / Math.max(box.width, box.height);
}

/**
 * @param {Box[]} boxes
 * @returns {[Box, Box][]}
 */
function pairs(boxes) {
  return boxes.flatMap((one, index) => boxes.slice(index + 1).map((other) => /** @type {[Box, Box]} */ ([one, other])));
}

/**
 * How far two boxes are from having this gap between them, across and down.
 * @param {Box} one
 * @param {Box} other
 * @param {number} gap
 * @returns {[number, number]}
 */
function overlap(one, other, gap) {
  return [
    (one.width + other.width) / 2 + gap - Math.abs(one.x - other.x),
    (one.height + other.height) / 2 + gap - Math.abs(one.y - other.y),
  ];
}

/**
 * Pushes two boxes apart by the shorter way.
 * @param {Box} one
 * @param {Box} other
 */
function part(one, other) {
  const [across, down] = overlap(one, other, GAP);
  if (across <= 0 || down <= 0) return;
  const axis = across < down ? "x" : "y";
  const push = (Math.min(across, down) / 2) * (Math.sign(other[axis] - one[axis]) || 1);
  one[axis] -= push;
  other[axis] += push;
}

/**
 * @param {Box} box
 * @param {{width: number, height: number}} sheet
 */
function confine(box, { width, height }) {
  box.x = Math.max(MARGIN + box.width / 2, Math.min(width - MARGIN - box.width / 2, box.x));
  box.y = Math.max(MARGIN + box.height / 2, Math.min(height - MARGIN - box.height / 2, box.y));
}

/**
 * @param {Point} point
 * @param {Box} box
 * @param {number} margin
 */
function isIn(point, box, margin) {
  return Math.abs(point.x - box.x) < box.width / 2 + margin && Math.abs(point.y - box.y) < box.height / 2 + margin;
}

/**
 * The least bent curve between two boxes that passes under no other, where it would seem to be a border of theirs.
 * If every curve does, it is the one that does least, and `isClear` is false.
 * @param {Box} from
 * @param {Box} to
 * @param {Box[]} boxes
 */
export function route(from, to, boxes) {
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  const others = boxes.length > MOST_PARTED ? [] : boxes.filter((box) => box !== from && box !== to);
  /** @param {number} bend */
  const curve = (bend) => {
    const x = (from.x + to.x) / 2 - (bend * (to.y - from.y)) / length;
    const y = (from.y + to.y) / 2 + (bend * (to.x - from.x)) / length;
    const points = Array.from({ length: SAMPLES + 1 }, (_, index) => {
      const [far, near] = [index / SAMPLES, 1 - index / SAMPLES];
      const [start, middle, end] = [near * near, 2 * near * far, far * far];
      return { x: start * from.x + middle * x + end * to.x, y: start * from.y + middle * y + end * to.y };
    });
    const between = points.filter((point) => !isIn(point, from, 0) && !isIn(point, to, 0));
    const hits = between.filter((point) => point.x < 0 || point.y < 0 || others.some((box) => isIn(point, box, 3)));
    const middle = between[Math.floor(between.length / 2)] ?? { x, y };
    return { path: `M${from.x} ${from.y}Q${x} ${y} ${to.x} ${to.y}`, middle, between, hits: hits.length };
  };
  let best = curve(0);
  for (const bend of BENDS) {
    if (best.hits === 0) break;
    const next = curve(bend);
    if (next.hits < best.hits) best = next;
  }
  return { ...best, isClear: best.hits === 0 };
}
