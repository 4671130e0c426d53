// Tells the author how something went, in a strip above all else.

import { button, el, fill } from "../page/dom.js";
import { Crash, Refusal } from "../page/engine/failures.js";
import { capital } from "../page/words.js";
import { say } from "./words.js";

export const notices = el("div", { id: "notices", role: "status" });
let waiting = 0;

/**
 * @param {string} text
 * @param {"good" | "bad" | "news"} [tone]
 */
export function notify(text, tone = "good") {
  const close = button("dismiss", { class: "small", "aria-label": say("close") }, () => fill(notices), "✕");
  fill(notices, el("div", `banner ${tone}`, el("div", "content", text), close));
}

/** @param {unknown} error */
export function inWords(error) {
  if (error instanceof Crash) return say("crash", { cause: error.message });
  if (!(error instanceof Refusal))
    return say("failed", { cause: error instanceof Error ? error.message : String(error) });
  const [first] = error.findings;
  return first ? say("mend-first", { error: first.message }) : capital(error.message);
}

/**
 * Does what the author asked for, and tells them if it fails.
 * @param {() => Promise<unknown>} work
 */
export async function attempt(work) {
  /** @param {number} change */
  const count = (change) => document.body.setAttribute("data-busy", String((waiting += change) > 0));
  count(1);
  try {
    await work();
  } catch (error) {
    notify(inWords(error), "bad");
  } finally {
    count(-1);
  }
}

/**
 * A button whose work may take a while, or fail. It ignores a second click meanwhile.
 * @param {string} key Names it, and is the key of its label.
 * @param {() => Promise<unknown>} work
 * @param {import("../page/dom.js").Attributes} [attributes]
 */
export function actionButton(key, work, attributes = {}) {
  const start = async () => {
    if (element.ariaDisabled === "true") return;
    element.ariaDisabled = "true";
    fill(notices);
    await attempt(work);
    element.ariaDisabled = null;
  };
  const element = button(key, attributes, start, say(key));
  return element;
}
