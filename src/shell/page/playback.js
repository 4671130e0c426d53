// Plays out a turn that has run, a step at a time: by itself, until the reader takes over.

/** @import { Review, Scene, State, Step } from "./types.js" */
import { carryOn } from "./actions.js";
import { ask } from "./engine/api.js";
import { withPictures } from "./pictures.js";
import { act, session, show, view } from "./session.js";

const LEAST_MILLISECONDS = 700;
const MOST_MILLISECONDS = 2600;
const MILLISECONDS_A_LETTER = 14;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/**
 * The steps in which something happens, each with its whole scene.
 * @param {number} number
 * @returns {Promise<Review["steps"]>}
 */
async function fetchSteps(number) {
  const { steps } = await withPictures(await ask("turn", view(), { number }));
  /** @type {Scene} */
  let scene = { gauges: [], map: null, panels: [], pointed_at: [] };
  /** @param {Step} step */
  const isTold = (step) => step.story.length > 0 || step.setbacks.length > 0;
  const whole = steps.map((step) => ({ ...step, scene: (scene = step.scene ?? scene) }));
  return whole.filter((step, at) => at === 0 || at === whole.length - 1 || isTold(step));
}

/** @param {number} number A turn that has run. */
export async function openReview(number) {
  const isPlaying = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  const review = { number, steps: await fetchSteps(number), at: 0, isPlaying };
  Object.assign(session, { review, tab: "play", selection: null });
  schedule();
}

/** @param {number} number */
export function watchTurn(number) {
  return act(["first"], () => openReview(number));
}

/**
 * Keeps to the same step, under other rules, in another language or in another view.
 * @param {State} state
 */
export async function refreshReview(state) {
  const { review } = session;
  stopPlaying();
  const steps = review && state.turns_run.includes(review.number) && (await fetchSteps(review.number));
  session.review = steps ? { ...review, steps, at: Math.min(review.at, steps.length - 1), isPlaying: false } : null;
}

/**
 * @param {number} to
 * @param {boolean} [isPlaying]
 */
export function goToStep(to, isPlaying = false) {
  const { review } = session;
  if (!review) return;
  const at = Math.max(0, Math.min(review.steps.length - 1, to));
  session.review = { ...review, at, isPlaying: isPlaying && at < review.steps.length - 1 };
  schedule();
  show({});
}

function schedule() {
  clearTimeout(timer);
  const { review } = session;
  if (!review?.isPlaying) return;
  const letters = review.steps[review.at]?.story.reduce((sum, line) => sum + line.text.length, 0) ?? 0;
  // It waits while the reader is looking at something else, or is pressing a button that drawing would take away.
  const isAway = () => document.querySelector("dialog[open], button:active") || session.selection || document.hidden;
  const next = () => (isAway() ? schedule() : goToStep(review.at + 1, true));
  timer = setTimeout(next, Math.min(MOST_MILLISECONDS, LEAST_MILLISECONDS + letters * MILLISECONDS_A_LETTER));
}

export function stopPlaying() {
  clearTimeout(timer);
  if (session.review) session.review.isPlaying = false;
}

export function closeReview() {
  stopPlaying();
  Object.assign(session, { review: null, selection: null });
  if (session.state) carryOn(session.state);
  show({}, ["first"]);
}

/** @param {KeyboardEvent} event From anywhere on the page, so that a click on the map does not stop the keys. */
export function stepByKeys(event) {
  const { review } = session;
  const isTyping = event.target instanceof Element && event.target.closest("input, textarea, select");
  if (!review || isTyping || event.altKey || document.querySelector("dialog[open]")) return;
  const to = { ArrowLeft: review.at - 1, ArrowRight: review.at + 1, Home: 0, End: Infinity }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  goToStep(to);
}
