// What the page knows. The other modules draw this, and `actions.js` and `playback.js` change it.
//
// Invariant: requests that bring a state run one at a time, so an old answer never replaces a newer one.

/** @import { Lobby, Option, Player, Review, Scene, Selection, Setup, State } from "./types.js" */
import { Crash, Refusal, Silence } from "./engine/failures.js";

/** The view of everything. */
export const DESIGNER = "*";

export const session = {
  /** @type {Lobby | null} */
  lobby: null,
  /** @type {State | null} None on the title screen, and behind the curtain. */
  state: null,
  /** @type {Player | null} Who must take the screen before anything more is shown. */
  curtain: null,
  /** @type {Setup | null} What is chosen on the title screen. */
  setup: null,
  /** @type {Review | null} The turn that is being played out. */
  review: null,
  /** @type {Scene | null} In a game with no turns to play out, the scene that changes are marked against. */
  earlierScene: null,
  /** @type {Selection | null} */
  selection: null,
  /** @type {{option: number | null, words: string} | null} The hint that was asked for. */
  advice: null,
  /** @type {Option | null} The order that was last picked from the list. */
  begun: null,
  /** What the list of options is narrowed to. */
  filter: { text: "", group: "" },
  showsConditions: false,
  /** Whether the reader has asked for the orders that a tutorial holds back. */
  offersAll: false,
  /** @type {"play" | "table" | "story"} */
  tab: "play",
  /** On a small screen, whether the map takes most of it. */
  isMapLarge: false,
  /** How much of the story had been told before the last move. */
  linesRead: 0,
  /** @type {Refusal | null} */
  refusal: null,
  /** @type {string | null} Word that something went well. */
  notice: null,
  /** @type {string | null} Why the engine has had to start again. */
  crash: null,
  /** @type {Set<string>} The banners that were closed. */
  dismissed: new Set(),
  isServerGone: false,
  hasServerRestarted: false,
};

/** Below this width, the panels are under a tab and not beside the map. */
export const wideScreen = matchMedia("(min-width: 1100px) and (min-height: 560px)");
export const smallScreen = matchMedia("(max-width: 700px), (max-height: 500px)");

/** @type {(focus: string[]) => void} */
let draw = () => {};
let queue = Promise.resolve();
/** How many things the reader is waiting for. */
let awaited = 0;
let isActing = false;

/** @param {(focus: string[]) => void} drawPage Takes the keys of what should have the focus, best first. */
export function drawWith(drawPage) {
  draw = drawPage;
}

/**
 * Changes what is shown, without asking the engine.
 * @param {Partial<typeof session>} changes
 * @param {string[]} [focus]
 */
export function show(changes, focus = []) {
  Object.assign(session, changes);
  draw(focus);
}

/** The view being shown. */
export function view() {
  return session.state?.view ?? null;
}

/**
 * The seat of the view being shown, or none for the designer's.
 * @param {State} state
 */
export function ownSeat(state) {
  const seat = state.players.findIndex(({ id }) => id === state.view);
  return seat < 0 ? null : seat;
}

/** @param {{players: Player[]}} game */
export function people({ players }) {
  return players.filter((player) => player.is_person);
}

/**
 * Does what the reader asked for, unless the last thing that they asked for is still being done.
 * @param {string[]} focus
 * @param {() => Promise<unknown>} work
 */
export async function act(focus, work) {
  if (isActing) return;
  isActing = true;
  const done = enqueue(async () => {
    Object.assign(session, { refusal: null, notice: null, crash: null });
    await work();
    draw(focus);
  });
  await showBusyUntil(done.finally(() => (isActing = false)));
}

/**
 * @template Result
 * @param {Promise<Result>} done
 */
export function showBusyUntil(done) {
  /** @param {number} change */
  const count = (change) => document.body.setAttribute("data-busy", String((awaited += change) > 0));
  count(1);
  return done.finally(() => count(-1));
}

/** @param {() => Promise<unknown>} work */
export function enqueue(work) {
  queue = queue.then(work).then(() => {}, report);
  return queue;
}

/** @param {unknown} error */
export function report(error) {
  if (error instanceof Refusal) show({ refusal: error });
  else if (error instanceof Crash) show({ crash: error.message });
  else if (!(error instanceof Silence)) reportError(error);
  else if (!session.isServerGone) show({ isServerGone: true });
}
