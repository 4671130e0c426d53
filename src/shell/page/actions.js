// Everything that changes the game, or which game and whose view is shown.
//
// Invariant: with several people at the screen, no view is fetched until its player has lifted the curtain.

/** @import { Move } from "./engine/api.js" */
/** @import { Lobby, Player, State } from "./types.js" */
import { closeDialogs } from "./dialogs/dialog.js";
import { ask, command } from "./engine/api.js";
import { studio } from "./engine/studio.js";
import { notePictureEdition, withPictures } from "./pictures.js";
import { openReview, refreshReview, stopPlaying } from "./playback.js";
import { openBriefing } from "./screens/briefing.js";
import { act, DESIGNER, enqueue, people, session, show, showBusyUntil, view } from "./session.js";
import { learnWords } from "./words.js";

const POLL_MILLISECONDS = 500;

/** @type {Map<string, number>} The last turn that each view has been shown. */
const turnsSeen = new Map();
/** @type {Set<string>} The views that have been briefed on this game. */
const briefed = new Set();
let areBotsPlaying = false;

/** Shows the first screen. Under `fronde serve`, it then keeps up with the files for as long as the page is open. */
export async function start() {
  const lobby = await inTheReadersLanguage(await ask("lobby", null));
  await showBusyUntil(enqueue(() => enter(lobby, null).then(() => show({}, ["first"]))));
  if (studio) studio.afterAnEdit = lookForChanges;
  if (lobby.is_served) setTimeout(poll, POLL_MILLISECONDS);
  return lobby;
}

/** @param {Lobby} lobby */
async function inTheReadersLanguage(lobby) {
  if (lobby.language_is_chosen) return lobby;
  const wanted = navigator.languages.flatMap((code) => [code, code.split("-")[0] ?? ""]);
  const language = wanted.find((code) => lobby.languages.includes(code));
  return language && language !== lobby.language ? command("language", null, { language }) : lobby;
}

async function poll() {
  await lookForChanges();
  setTimeout(poll, POLL_MILLISECONDS);
}

async function lookForChanges() {
  await enqueue(async () => {
    const { run, version } = await ask("version", null);
    const { lobby, state, isServerGone } = session;
    if (run !== lobby?.run) {
      closeDialogs();
      await enter(await inTheReadersLanguage(await ask("lobby", null)), null);
      session.hasServerRestarted = true;
    } else if (state && version !== state.version) {
      await catchUp(state);
    } else if (!isServerGone) {
      return;
    }
    show({ isServerGone: false });
  });
}

/** @param {State} old The files have changed, or another tab has played. */
async function catchUp(old) {
  const lobby = await acceptLobby(await ask("lobby", null));
  if (lobby.table?.id !== old.id) return enter(lobby, old.view);
  const state = await accept(await ask("state", old.view));
  await refreshReview(state);
  carryOn(state);
}

/** @param {Lobby} lobby */
async function acceptLobby(lobby) {
  learnWords(lobby.language, lobby.words);
  return (session.lobby = await withPictures(lobby));
}

/** @param {State} state */
async function accept(state) {
  notePictureEdition(state.edition);
  // A hint names a whole order, so it stays while that is filled in.
  const isStillAdvised = state.choice?.step === "argument" && session.advice !== null;
  const advice = isStillAdvised ? { ...session.advice, option: null } : null;
  Object.assign(session, { state: await withPictures(state), selection: null, advice });
  return state;
}

/**
 * Begins to follow the game at the table, or shows the title screen if there is none.
 * @param {Lobby} lobby
 * @param {string | null} earlierView
 */
async function enter(lobby, earlierView) {
  const { table } = await acceptLobby(lobby);
  leaveTheTable();
  session.dismissed.clear();
  turnsSeen.clear();
  briefed.clear();
  if (!table) return;
  const next = table.players[table.deciding ?? -1];
  if (earlierView !== DESIGNER && people(table).length > 1 && next) {
    session.curtain = next.is_person ? next : (people(table)[0] ?? null);
  } else {
    await sitDown(earlierView === DESIGNER ? DESIGNER : null);
  }
}

function leaveTheTable() {
  stopPlaying();
  Object.assign(session, { state: null, curtain: null, review: null, earlierScene: null, selection: null });
  Object.assign(session, { tab: "play", linesRead: 0, filter: { text: "", group: "" }, hasServerRestarted: false });
}

/** @param {string | null} as */
async function sitDown(as) {
  const state = await accept(await ask("state", as));
  const isFirstSight = turnsSeen.size === 0;
  if (isFirstSight) for (const id of everyView(state)) turnsSeen.set(id, state.turns_run.at(-1) ?? -1);
  const isSecondToPlan = state.is_a_chapter && people(state).length > 1 && state.choice?.can_take_back === false;
  const isNewToIt = !state.is_begun || !isFirstSight || isSecondToPlan;
  const isFresh = state.turns_run.length === 0 && isNewToIt && state.deciding !== null;
  // A dialog would take the focus from an editor beside the game.
  const wantsBriefing = isFresh && !briefed.has(state.view) && (!studio || document.hasFocus());
  briefed.add(state.view);
  await follow(state);
  if (wantsBriefing) await openBriefing(state, true);
}

/** @param {State} state */
function everyView(state) {
  return [DESIGNER, ...state.players.map(({ id }) => id)];
}

/** @param {State} state Plays out the turn that has just run, if this view has not seen it. */
async function follow(state) {
  const last = state.turns_run.at(-1) ?? -1;
  if (last > (turnsSeen.get(state.view) ?? -1)) await openReview(last);
  // The designer's view and a side's are the same person, unless several share the screen.
  for (const id of people(state).length > 1 ? [state.view] : everyView(state)) turnsSeen.set(id, last);
  carryOn(state);
}

/** @param {State} state Lets the bots play, or calls the next person. */
export function carryOn(state) {
  if (state.waits_for_a_bot) return void letBotsPlay();
  const next = state.players[state.deciding ?? -1];
  const isAnother = next?.is_person && state.view !== DESIGNER && state.view !== next.id;
  if (isAnother && people(state).length > 1 && !session.review) drawTheCurtain(next);
}

/** @param {Player} person */
function drawTheCurtain(person) {
  closeDialogs();
  leaveTheTable();
  session.curtain = person;
}

/** It holds up none of the reader's own requests for longer than one pause. */
async function letBotsPlay() {
  if (areBotsPlaying) return;
  areBotsPlaying = true;
  const playALittle = async () => {
    let goesOn = false;
    await enqueue(async () => {
      if (!session.state?.waits_for_a_bot) return;
      const { selection } = session;
      const state = await accept(await command("let-bots-play", view()));
      session.selection = state.waits_for_a_bot ? selection : null;
      await follow(state);
      goesOn = state.waits_for_a_bot;
      show({}, goesOn ? [] : ["first"]);
    });
    return goesOn;
  };
  const playToTheEnd = async () => {
    while (await playALittle());
    areBotsPlaying = false;
  };
  await showBusyUntil(playToTheEnd());
}

/**
 * @param {Move} move
 * @param {object} [details]
 * @param {string[]} [focus]
 */
export function play(move, details = {}, focus = ["first"]) {
  const before = session.state;
  if (!before) return;
  return act(focus, async () => {
    const state = await accept(await command(move, before.view, { version: before.version, ...details }));
    if (state.story.length !== before.story.length || move === "take-back") {
      session.linesRead = Math.min(before.story.length, state.story.length);
    }
    session.earlierScene = state.is_a_chapter || move === "take-back" ? null : before.scene;
    Object.assign(session, { tab: "play", isMapLarge: false, filter: { text: "", group: "" } });
    await follow(state);
  });
}

/**
 * Leaves this game for another, or for an earlier turn of it.
 * @param {"new" | "load" | "go-back"} change
 * @param {object} details
 */
export function changeGame(change, details) {
  return act(["first"], async () => enter(await command(change, null, details), view()));
}

/** Shows whatever game the engine now has at its table. */
export function returnToTheGame() {
  return act(["first"], async () => enter(await ask("lobby", null), view()));
}

export function goToTheTitle() {
  return act(["first"], async () => {
    await acceptLobby(await ask("lobby", null));
    leaveTheTable();
    session.setup = null;
  });
}

/** @param {string} language */
export function changeLanguage(language) {
  return act([], async () => {
    await acceptLobby(await command("language", null, { language }));
    session.earlierScene = null;
    if (session.state) await refreshReview(await accept(await ask("state", view())));
  });
}

/** @param {string} id A player's, or `DESIGNER`. */
export function changeView(id) {
  const others = session.state ? people(session.state) : [];
  const person = others.length > 1 && others.find((player) => player.id === id);
  return act(["first"], async () => {
    if (person) return drawTheCurtain(person);
    session.earlierScene = null;
    await refreshReview(await accept(await ask("state", id)));
  });
}

/** @param {Player} person Lifts the curtain. */
export function takeSeat(person) {
  return act(["first"], async () => {
    session.curtain = null;
    await sitDown(person.id);
  });
}
