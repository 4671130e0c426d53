// What must be read before playing on: errors in the files, a replay after an edit, a refusal, a server that is gone.

/** @import { Child } from "./dom.js" */
/** @import { Replay, State } from "./types.js" */
import { button, el } from "./dom.js";
import { session, show } from "./session.js";
import { finding } from "./source.js";
import { word } from "./words.js";

/** @param {State | null} state None while the game is behind the curtain. */
export function banners(state) {
  const { refusal, notice, isServerGone } = session;
  return [
    isServerGone && banner("bad gone", word("server-gone"), null, el("p", {}, word("server-gone-help"))),
    refusal && banner("bad refusal", refusal.message, () => show({ refusal: null }), refusal.findings.map(finding)),
    notice && banner("good", notice, () => show({ notice: null })),
    state && errors(state),
    state?.replay && replay(state.replay),
    state && notes(state.notes),
  ];
}

/** @param {State} state */
function errors({ errors: found }) {
  if (found.length === 0) return null;
  const title = found.length === 1 ? word("one-error") : word("errors", { count: found.length });
  return banner("bad errors", title, null, el("p", {}, word("errors-help")), found.map(finding));
}

/** @param {Replay} replayed */
function replay({ count, where, before, after, skipped }) {
  const key = `replay/${count}`;
  if (session.dismissed.has(key)) return null;
  const isSame = before === null && after === null;
  /** @type {(label: string, tag: "del" | "ins", text: string | null) => HTMLElement[]} */
  const row = (label, tag, text) => [
    el("dt", {}, word(label)),
    el("dd", {}, text === null ? word("nothing") : el(tag, {}, text)),
  ];
  return banner(
    isSame && skipped.length === 0 ? "good replay" : "news replay",
    word(isSame ? "replay-same" : "replay-differs"),
    () => dismiss(key),
    !isSame && where.length > 0 && el("p", {}, where.join(" › ")),
    !isSame && el("dl", {}, row("before", "del", before), row("after", "ins", after)),
    skipped.length > 0 && list(skipped),
  );
}

/** @param {string[]} said */
function notes(said) {
  if (said.length === 0 || session.dismissed.has("notes")) return null;
  return banner("news", word("notes"), () => dismiss("notes"), list(said));
}

/** @param {string[]} sentences */
function list(sentences) {
  return el("ul", {}, sentences.map((sentence) => el("li", {}, sentence)));
}

/** @param {string} key */
function dismiss(key) {
  show({ dismissed: session.dismissed.add(key) });
}

/**
 * @param {string} names Its classes.
 * @param {string} title
 * @param {(() => void) | null} close None if it stays for as long as it is true.
 * @param {...(Child | Child[])} children
 */
function banner(names, title, close, ...children) {
  return el(
    "section",
    `banner ${names}`,
    el("div", "content", el("h2", {}, title), ...children),
    close && button(`dismiss/${names}`, { class: "small", "aria-label": word("close") }, close, "✕"),
  );
}
