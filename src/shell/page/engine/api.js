// Asks the engine, which is behind `fronde serve`, inside this file, or in the Studio. Nothing else knows which.

/** @import { Briefing, Lobby, News, OrderWays, PastTurn, Reason, Saves, State, Turn } from "../types.js" */
import { EmbeddedEngine } from "./embedded.js";
import { answerIn } from "./failures.js";
import { askTheServer } from "./server.js";
import { studio } from "./studio.js";

/**
 * What each topic gives.
 * @typedef {object} Answers
 * @property {{run: string, version: number}} version
 * @property {Lobby} lobby
 * @property {Saves} saves
 * @property {{text: string}} playtest
 * @property {{text: string}} save
 * @property {State} state
 * @property {Briefing} briefing
 * @property {OrderWays[]} ways
 * @property {{option: number, words: string} | null} advice
 * @property {PastTurn[]} turns
 * @property {Turn} turn
 * @property {News[]} news
 * @property {Reason} why
 * @property {{text: string}} test
 */

/** @typedef {"choose" | "give" | "end-turn" | "take-back" | "plan"} Move */

/**
 * What each command gives.
 * @typedef {Record<Move | "let-bots-play", State> & Record<"new" | "load" | "go-back" | "language", Lobby> & {
 *   open: {is_taken_up: boolean},
 *   save: {file: string},
 *   remark: {storage_fault: string | null},
 *   pictures: (string | null)[],
 * }} Results
 */

/** @typedef {Record<string, string | number>} Query */

/** How long bots play before the page is shown how far they have got. */
const PAUSE_MILLISECONDS = 400;

const embedded = document.getElementById("engine") ? new EmbeddedEngine() : null;

/** Why this browser has not stored something, if it has not. */
export function storageFault() {
  return embedded?.storage.fault ?? studio?.storageFault() ?? null;
}

/**
 * @template {keyof Answers} Topic
 * @param {Topic} topic
 * @param {string | null} view With none, the engine takes the first person's.
 * @param {Query} [query]
 * @returns {Promise<Answers[Topic]>}
 */
export function ask(topic, view, query = {}) {
  return send(topic, view, query, null);
}

/**
 * @template {keyof Results} Command
 * @param {Command} name
 * @param {string | null} view
 * @param {object} [details]
 * @returns {Promise<Results[Command]>}
 */
export function command(name, view, details = {}) {
  return send(name, view, {}, details);
}

/**
 * @template Answer
 * @param {string} route
 * @param {string | null} view
 * @param {Query} query
 * @param {object | null} details
 * @returns {Promise<Answer>}
 */
async function send(route, view, query, details) {
  const whole = { ...query, pause: PAUSE_MILLISECONDS, ...(view !== null && { as: view }) };
  const request = details ? { do: [route, whole, details] } : { ask: [route, whole] };
  const answer = await (embedded?.ask(request) ??
    studio?.ask(request).then(answerIn) ??
    askTheServer(route, whole, details));
  return /** @type {Answer} */ (answer);
}
