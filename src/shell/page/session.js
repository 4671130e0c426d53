// What the page knows, and everything that changes it. The other modules draw this, and call these actions.
//
// Invariant: requests that bring a state run one at a time, so an old answer never replaces a newer one.
// Invariant: with several people at the screen, only `takeSeat` moves from one's view to another's.

/** @import { Player, State, Turn } from "./types.js" */
import { get, post, Refusal, Silence } from "./api.js";
import { learnWords } from "./words.js";

/** The view of everything. */
export const DESIGNER = "*";
const POLL_MILLISECONDS = 500;

export const session = {
  /** @type {State | null} */
  state: null,
  /** @type {{turn: Turn, phase: number} | null} The turn being stepped through. */
  review: null,
  /** @type {Player | null} Who must take the screen before anything more is shown. */
  curtain: null,
  /** @type {{id: string, name: string} | null} The card whose options alone are listed. */
  narrowed: null,
  showsConditions: false,
  /** @type {"play" | "story"} */
  tab: "play",
  /** How much of the story had been told before the last move. */
  linesRead: 0,
  /** @type {Refusal | null} */
  refusal: null,
  /** @type {string | null} Word that something went well. */
  notice: null,
  /** @type {Set<string>} The banners that were closed. */
  dismissed: new Set(),
  isServerGone: false,
};

/** @type {(focus: string[]) => void} */
let draw = () => {};
let queue = Promise.resolve();
/** How many things the reader is waiting for. */
let awaited = 0;
/** @type {Map<string, number>} The last turn that each view has been shown. */
const turnsSeen = new Map();

/**
 * Fetches the game, and keeps up with it for as long as the page is open.
 * @param {(focus: string[]) => void} drawPage Takes the keys of what should have the focus, best first.
 */
export async function start(drawPage) {
  draw = drawPage;
  for (;;) {
    await enqueue(poll);
    await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
  }
}

/**
 * Changes what is shown, without asking the server.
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
 * Makes a move, then shows the turn that it set running, or calls the next person.
 * @param {"choose" | "end-turn" | "take-back" | "plan"} command
 * @param {object} [body]
 * @param {string[]} [focus]
 */
export function play(command, body = {}, focus = ["first"]) {
  const { version, story = [] } = session.state ?? {};
  return act(focus, async () => {
    const state = await accept(await post(command, view(), { version, ...body }));
    if (state.story.length !== story.length) session.linesRead = story.length;
    session.tab = "play";
    await reviewUnseenTurn(state);
    if (!session.review) callNextPerson(state);
  });
}

/**
 * Leaves this game for another, or for an earlier turn of it.
 * @param {"new" | "load" | "go-back"} command
 * @param {object} body
 * @param {string | null} [as]
 */
export function changeGame(command, body, as = view()) {
  return act(["first"], async () => {
    session.dismissed.clear();
    await begin(await post(command, as, body));
  });
}

/** @param {string} language */
export function changeLanguage(language) {
  return act([], async () => refreshReview(await accept(await post("language", view(), { language }))));
}

/** @param {string} id A player's, or `DESIGNER`. */
export function changeView(id) {
  const others = session.state ? people(session.state) : [];
  const person = others.length > 1 && others.find((player) => player.id === id);
  if (person) return show({ curtain: person }, ["first"]);
  return act([], async () => refreshReview(await accept(await get("state", id))));
}

/**
 * Lifts the curtain.
 * @param {Player} person
 */
export function takeSeat(person) {
  return act(["first"], async () => {
    const state = await accept(await get("state", person.id));
    Object.assign(session, { curtain: null, review: null, tab: "play", linesRead: 0 });
    await reviewUnseenTurn(state);
  });
}

/** @param {number} number A turn that has run. */
export function watchTurn(number) {
  return act(["first"], () => openReview(number));
}

export function closeReview() {
  session.review = null;
  if (session.state) callNextPerson(session.state);
  draw(["first"]);
}

/**
 * Does what the reader asked for, unless the last thing is still being done: a double click is not two moves.
 * @param {string[]} focus
 * @param {() => Promise<void>} work
 */
async function act(focus, work) {
  if (awaited > 0) return;
  const done = enqueue(async () => {
    Object.assign(session, { refusal: null, notice: null });
    await work();
    draw(focus);
  });
  await showBusyUntil(done);
}

/** @param {Promise<unknown>} done */
export function showBusyUntil(done) {
  /** @param {number} change */
  const count = (change) => document.body.setAttribute("aria-busy", String((awaited += change) > 0));
  count(1);
  return done.finally(() => count(-1));
}

/** @param {() => Promise<void>} work */
function enqueue(work) {
  queue = queue.then(work).catch(report);
  return queue;
}

/** @param {unknown} error */
export function report(error) {
  if (error instanceof Refusal) show({ refusal: error });
  else if (!(error instanceof Silence)) reportError(error);
  else if (!session.isServerGone) show({ isServerGone: true });
}

async function poll() {
  const { state, isServerGone } = session;
  if (!state) {
    await begin(await fetchState(sessionStorage.getItem("view")));
  } else {
    const { version } = await get("version", null);
    // A server that has come back may hold another game under the same version.
    if (version === state.version && !isServerGone) return;
    await refreshReview(await accept(await fetchState(state.view)));
  }
  draw([]);
}

/**
 * The state in this view, or in the usual one if the game no longer has that player.
 * @param {string | null} as
 */
function fetchState(as) {
  return get("state", as).catch(() => get("state", null));
}

/** @param {State} state */
async function accept(state) {
  await learnWords(state.language);
  // Reloading the page must not show the first person's secrets to the second.
  sessionStorage.setItem("view", state.view);
  Object.assign(session, { state, narrowed: null, isServerGone: false });
  return state;
}

/** @param {State} state A game that the page has not been following. */
async function begin(state) {
  await accept(state);
  Object.assign(session, { review: null, curtain: null, tab: "play", linesRead: 0 });
  for (const { id } of [...state.players, { id: DESIGNER }]) turnsSeen.set(id, state.turns_run.at(-1) ?? -1);
  callNextPerson(state);
}

/** @param {State} state */
function people(state) {
  return state.players.filter((player) => player.is_person);
}

/** @param {State} state */
function callNextPerson(state) {
  const next = state.deciding === null ? null : state.players[state.deciding];
  const isAnother = next?.is_person && state.view !== DESIGNER && state.view !== next.id;
  if (isAnother && people(state).length > 1) session.curtain = next;
}

/** @param {State} state */
async function reviewUnseenTurn(state) {
  const last = state.turns_run.at(-1) ?? -1;
  if (last > (turnsSeen.get(state.view) ?? -1)) await openReview(last);
  // The designer's view and a side's are the same person, unless several share the screen.
  const viewers = people(state).length > 1 ? [] : state.players.map((player) => player.id);
  for (const id of [state.view, DESIGNER, ...viewers]) turnsSeen.set(id, last);
}

/** @param {number} number */
async function openReview(number) {
  session.review = { turn: await get("turn", view(), { number }), phase: 0 };
  session.tab = "play";
}

/**
 * Keeps to the same phase, under other rules, in another language or in another view.
 * @param {State} state
 */
async function refreshReview(state) {
  const number = session.review?.turn.number;
  const turn = number !== undefined && state.turns_run.includes(number) && (await get("turn", view(), { number }));
  const phase = session.review?.phase;
  session.review = turn && phase !== undefined ? { turn, phase: Math.min(phase, turn.phases.length - 1) } : null;
}
