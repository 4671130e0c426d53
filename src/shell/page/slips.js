// Makes a double click, or a key held down, one action. The second would land on whatever is drawn there next.

/** Phones count each tap as a first click. */
const DOUBLE_TAP_MILLISECONDS = 300;
const DOUBLE_TAP_PIXELS = 24;

export function ignoreSlips() {
  let lastTap = { time: -Infinity, x: 0, y: 0 };
  let isTouch = false;
  /** @param {Event} event */
  const mayRepeat = ({ target }) => target instanceof Element && target.closest("[data-repeats], input, textarea");
  /** @param {Event} event */
  const ignore = (event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };

  addEventListener("pointerdown", (event) => (isTouch = event.pointerType === "touch"), true);
  addEventListener(
    "click",
    (event) => {
      // A key, or a label that passes its click on, gives no count.
      if (event.detail === 0) return;
      const tap = { time: event.timeStamp, x: event.clientX, y: event.clientY };
      const isNear = Math.hypot(tap.x - lastTap.x, tap.y - lastTap.y) < DOUBLE_TAP_PIXELS;
      const isDoubleTap = isTouch && isNear && tap.time - lastTap.time < DOUBLE_TAP_MILLISECONDS;
      lastTap = tap;
      if ((event.detail > 1 || isDoubleTap) && !mayRepeat(event)) ignore(event);
    },
    true,
  );
  addEventListener(
    "keydown",
    (event) => event.repeat && ["Enter", " "].includes(event.key) && !mayRepeat(event) && ignore(event),
    true,
  );
}
