// Talks to the server. Nothing else calls `fetch`.

/** @import { Finding, Reason, State, Turn } from "./types.js" */

/**
 * What each route gives.
 * @typedef {object} Answers
 * @property {State} state
 * @property {{version: number}} version
 * @property {{language: string, words: Record<string, string>}} words
 * @property {Turn} turn
 * @property {Reason} why
 * @property {{text: string}} test
 * @property {{files: string[], aside: string[]}} saves
 */

/** @typedef {"choose" | "end-turn" | "take-back" | "plan" | "go-back" | "new" | "load" | "language"} Command */

/** The server understood, and said no. */
export class Refusal extends Error {
  /** @param {{error: string, findings?: Finding[]}} answer */
  constructor({ error, findings = [] }) {
    super(error);
    this.findings = findings;
  }
}

/** The server did not answer. */
export class Silence extends Error {}

/**
 * @template {keyof Answers} Route
 * @param {Route} route
 * @param {string | null} view With none, the server takes the first person's.
 * @param {Record<string, string | number>} [query]
 * @returns {Promise<Answers[Route]>}
 */
export function get(route, view, query = {}) {
  return request(route, view, query, { cache: "no-store" });
}

/**
 * @template {Command | "save"} Route
 * @param {Route} route
 * @param {string | null} view
 * @param {object} body
 * @returns {Promise<Route extends "save" ? {file: string} : State>}
 */
export function post(route, view, body) {
  const headers = { "Content-Type": "application/json" };
  return request(route, view, {}, { method: "POST", headers, body: JSON.stringify(body) });
}

/**
 * @template Answer
 * @param {string} route
 * @param {string | null} view
 * @param {Record<string, string | number>} query
 * @param {RequestInit} options
 * @returns {Promise<Answer>}
 */
async function request(route, view, query, options) {
  const address = new URL(`/api/${route}`, location.href);
  if (view !== null) address.searchParams.set("as", view);
  for (const [name, value] of Object.entries(query)) address.searchParams.set(name, String(value));

  const response = await fetch(address, options).catch(() => null);
  if (!response) throw new Silence();
  const answer = await response.json().catch(() => null);
  if (response.ok && answer) return answer;
  throw new Refusal(answer ?? { error: `${response.status} ${response.statusText}` });
}
