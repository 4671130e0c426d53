// The ways in which a request to the engine can fail.

/** @import { Finding } from "../types.js" */

/** @typedef {{error: string, sort?: string, findings?: Finding[]}} Denial */

/** The engine understood, and said no. */
export class Refusal extends Error {
  /** @param {Denial} denial */
  constructor({ error, sort = "failed", findings = [] }) {
    super(error);
    this.sort = sort;
    this.findings = findings;
  }
}

/** The server did not answer. */
export class Silence extends Error {}

/** The engine inside this file has broken down, and is being started again from the last save. */
export class Crash extends Error {}

/** @typedef {{answer?: unknown, refusal?: Denial, crash?: string}} Reply */

/** @param {Reply} reply */
export function answerIn({ answer, refusal, crash }) {
  if (crash !== undefined) throw new Crash(crash);
  if (refusal) throw new Refusal(refusal);
  return answer;
}
