// Puts boxes near where the content wants them, clear of each other and, if it can, of borders that are not theirs.
//
// Invariant: the same boxes in the same room always get the same places.

/** @typedef {{x: number, y: number, width: number, height: number}} Box Its `x` and `y` are its centre. */

const MARGIN = 10;
const GAP = 16;
/** Boxes that end closer than this have failed to part. */
const LEAST_GAP = 7;
const ROUNDS = 160;
const GROWTH = 1.06;
const MOST_ATTEMPTS = 40;

/**
 * @param {Box[]} wishes Their centres may be on any scale.
 * @param {[number, number][]} borders
 * @param {number} width
 * @param {number} leastHeight The sheet is made taller if the boxes do not fit.
 */
export function layOut(wishes, borders, width, leastHeight) {
  for (let attempt = 0; ; attempt++) {
    const height = Math.floor(leastHeight * GROWTH ** attempt);
    const boxes = stretch(wishes, width, height);
    for (let round = 0; round < ROUNDS; round++) {
      // Borders have their say first, so that the last word goes to keeping boxes apart.
      if (round < ROUNDS / 2) clearBorders(boxes, borders);
      for (const [one, other] of pairs(boxes)) part(one, other);
      for (const box of boxes) confine(box, width, height);
    }
    const fits = pairs(boxes).every(([one, other]) => Math.min(...overlap(one, other, LEAST_GAP)) <= 0);
    if (fits || attempt === MOST_ATTEMPTS) return { height, boxes };
  }
}

/**
 * Spreads the wishes over the whole sheet.
 * @param {Box[]} wishes
 * @param {number} width
 * @param {number} height
 * @returns {Box[]}
 */
function stretch(wishes, width, height) {
  /** @type {(box: Box, axis: "x" | "y", room: number, size: number) => number} */
  const along = (box, axis, room, size) => {
    const all = wishes.map((wish) => wish[axis]);
    const [least, most] = [Math.min(...all), Math.max(...all)];
    const share = most > least ? (box[axis] - least) / (most - least) : 0.5;
    return MARGIN + size / 2 + share * (room - size - 2 * MARGIN);
  };
  return wishes.map((box) => ({
    ...box,
    x: along(box, "x", width, box.width),
    y: along(box, "y", height, box.height),
  }));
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
 * Nudges boxes off the lines that pass under them, which would look like borders of their own.
 * @param {Box[]} boxes
 * @param {[number, number][]} borders
 */
function clearBorders(boxes, borders) {
  for (const [start, end] of borders) {
    const [from, to] = [boxes[start], boxes[end]];
    if (!from || !to) continue;
    const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
    const [alongX, alongY] = [(to.x - from.x) / length, (to.y - from.y) / length];
    for (const box of boxes) {
      if (box === from || box === to) continue;
      const along = (box.x - from.x) * alongX + (box.y - from.y) * alongY;
      const aside = (box.y - from.y) * alongX - (box.x - from.x) * alongY;
      const reach = (Math.abs(alongY) * box.width + Math.abs(alongX) * box.height) / 2 + LEAST_GAP;
      if (along <= 0 || along >= length || Math.abs(aside) >= reach) continue;
      const push = Math.min(1, reach - Math.abs(aside)) * (Math.sign(aside) || 1);
      box.x -= push * alongY;
      box.y += push * alongX;
    }
  }
}

/**
 * @param {Box} box
 * @param {number} width
 * @param {number} height
 */
function confine(box, width, height) {
  box.x = Math.max(MARGIN + box.width / 2, Math.min(width - MARGIN - box.width / 2, box.x));
  box.y = Math.max(MARGIN + box.height / 2, Math.min(height - MARGIN - box.height / 2, box.y));
}
