// What must be read before playing on: work that is not stored, errors, a replay after an edit, a refusal.

/** @import { Child } from "./dom.js" */
/** @import { Lobby, Replay, State } from "./types.js" */
import { goToTheTitle, returnToTheGame } from "./actions.js";
import { downloadPlaytest, openGames } from "./dialogs/games.js";
import { finding } from "./dialogs/source.js";
import { button, el } from "./dom.js";
import { storageFault } from "./engine/api.js";
import { studio } from "./engine/studio.js";
import { session, show } from "./session.js";
import { word } from "./words.js";

/**
 * @param {Lobby} lobby
 * @param {State | null} state None on the title screen, and behind the curtain.
 */
export function banners(lobby, state) {
  const { refusal, notice, crash, isServerGone, hasServerRestarted } = session;
  return [
    isServerGone && banner("bad gone", word("server-gone"), null, el("p", {}, word("server-gone-help"))),
    hasServerRestarted && !studio && restarted(),
    crash !== null && crashed(crash),
    storage(state ? state.storage_fault : lobby.storage_fault),
    refusal && banner("bad refusal", refusal.message, () => show({ refusal: null }), refusal.findings.map(finding)),
    notice && banner("good", notice, () => show({ notice: null })),
    state && errors(state),
    state?.outdated && outdated(state.outdated),
    state?.replay && replay(state.replay, state.edition),
    state && notes(state.notes),
  ];
}

function restarted() {
  const games = button("earlier-games", {}, openGames, word("games"));
  const close = () => show({ hasServerRestarted: false });
  return banner("news restarted", word("server-restarted"), close, el("p", {}, word("server-restarted-help")), games);
}

/** @param {string} cause */
function crashed(cause) {
  const goOn = button("after-crash", {}, returnToTheGame, word("continue"));
  return banner("bad crash", word("crash"), null, el("p", {}, word("crash-help", { cause })), goOn);
}

/** @param {string | null} onDisk Why `fronde serve` cannot write. */
function storage(onDisk) {
  const fault = storageFault();
  if (!fault && !onDisk) return null;
  const download = button("rescue", {}, downloadPlaytest, word("download-games"));
  // Once it has been read, it must not take a phone's screen, nor be forgotten.
  if (session.dismissed.has("storage")) return banner("bad storage brief", word("not-stored"), null, download);
  const help = fault ? word(`storage-${fault}`) : onDisk;
  return banner("bad storage", word("not-stored"), () => dismiss("storage"), el("p", {}, help), download);
}

/** @param {State} state */
function errors({ errors: found, files_have_errors }) {
  if (found.length === 0) return null;
  const ofFiles = found.length === 1 ? word("one-error") : word("errors", { count: found.length });
  // The Studio lists them under the editor.
  if (studio && files_have_errors) return banner("bad errors brief", word("last-good-rules"), null);
  const help = word(session.lobby?.is_served ? "errors-help" : "fault-help");
  return banner("bad errors", files_have_errors ? ofFiles : word("fault"), null, el("p", {}, help), found.map(finding));
}

/** @param {string} reason */
function outdated(reason) {
  const levels = button("new-rules", {}, goToTheTitle, word("new-game"));
  return banner("bad outdated", word("outdated"), null, el("p", {}, reason), levels);
}

/**
 * @param {Replay} replayed
 * @param {number} edition
 */
function replay(replayed, edition) {
  const key = `replay/${edition}`;
  if (session.dismissed.has(key)) return null;
  if (!replayed.is_replayed) return banner("news replay", word("replay-impossible"), () => dismiss(key));
  const { where, before, after, skipped } = replayed;
  const isSame = before === null && after === null;
  /** @type {(label: string, tag: "del" | "ins", text: string | null) => HTMLElement[]} */
  const row = (label, tag, text) => [
    el("dt", {}, word(label)),
    el("dd", {}, text === null ? word("nothing") : el(tag, {}, text)),
  ];
  const title = isSame ? (skipped.length > 0 ? "replay-skipped" : "replay-same") : "replay-differs";
  return banner(
    title === "replay-same" ? "good replay" : "news replay",
    word(title),
    () => dismiss(key),
    !isSame && where.length > 0 && el("p", {}, where.join(" › ")),
    !isSame && el("dl", {}, row("before", "del", before), row("after", "ins", after)),
    skipped.length > 0 && list(skipped),
  );
}

/** @param {string[]} said */
function notes(said) {
  const key = `notes/${said.join()}`;
  if (said.length === 0 || session.dismissed.has(key)) return null;
  return banner("news", word("notes"), () => dismiss(key), list(said));
}

/** @param {string[]} sentences */
function list(sentences) {
  return el(
    "ul",
    {},
    sentences.map((sentence) => el("li", {}, sentence)),
  );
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
    "div",
    `banner ${names}`,
    el("div", "content", el("strong", {}, title), ...children),
    close && button(`dismiss/${names}`, { class: "small", "aria-label": word("close") }, close, "✕"),
  );
}
