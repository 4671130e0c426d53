// The games that can be taken up again, and the file in which a playtester sends theirs back.

/** @import { KeptGame, ListedGame, ReturnedGame, Saves } from "../types.js" */
import { changeGame, returnToTheGame } from "../actions.js";
import { button, download, el } from "../dom.js";
import { ask, command } from "../engine/api.js";
import { gameTitle } from "../header.js";
import { session } from "../session.js";
import { word } from "../words.js";
import { closeDialogs, closingButton, openDialog, openWith } from "./dialog.js";
import { asFileName } from "./saves.js";

export function openGames() {
  return openWith(word("games"), ask("saves", null), ({ files, games, returned }) => {
    /** @param {string} file */
    const named = (file) =>
      el(
        "li",
        {},
        closingButton(`file/${file}`, {}, () => changeGame("load", { file }), file),
      );
    closeDialogs();
    openDialog(
      "games",
      word("games"),
      returned.flatMap(returnedFile),
      files.length > 0 && [el("h3", {}, word("saves")), el("ul", "rows", files.map(named))],
      el("h3", {}, word("kept-games")),
      games.length > 0 ? el("ul", "rows", games.map(keptGame)) : el("p", "faint", word("none-yet")),
      el("div", "actions", button("open-file", {}, pickFile, word("open-file"))),
    );
  });
}

/** @param {ListedGame & {winner?: string | null}} game */
function description({ people, turn, is_over, winner }) {
  const end = winner ? word("won-by", { name: winner }) : word("game-over");
  const progress = is_over ? end : turn !== null && word("turn", { number: turn });
  return [people.length > 0 && word("played-as", { names: people.join(", ") }), progress].filter(Boolean).join(" · ");
}

/** @param {KeptGame} game */
function keptGame(game) {
  const format = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "medium", timeStyle: "medium" });
  const when = game.is_present ? word("present-game") : format.format(game.saved_at);
  const label = [el("b", {}, game.title), el("small", {}, `${description(game)} · ${when}`)];
  return el(
    "li",
    {},
    closingButton(`game/${game.id}`, {}, () => changeGame("load", { game: game.id }), label),
  );
}

/**
 * @param {Saves["returned"][number]} file
 * @param {number} rank
 */
function returnedFile({ name, remarks, games }, rank) {
  const rows = games.flatMap((game, index) =>
    "fault" in game ? [el("li", "faint", `${index + 1}. ${game.fault}`)] : returnedGame(game, [rank, index]),
  );
  return [el("h3", {}, name), ...remarks.map((text) => el("blockquote", {}, text)), el("ul", "rows", rows)];
}

/**
 * @param {ReturnedGame} game
 * @param {[file: number, game: number]} returned
 */
function returnedGame(game, returned) {
  const label = [el("b", {}, `${returned[1] + 1}. ${game.title}`), el("small", {}, description(game))];
  const remarks = game.remarks.map(({ text, turn }, remark) => {
    const open = () => changeGame("load", { returned, remark });
    const said = [turn !== null && el("small", {}, word("turn", { number: turn })), text];
    return el("li", "remark", closingButton(`remark/${returned}/${remark}`, {}, open, said));
  });
  const open = () => changeGame("load", { returned });
  return [el("li", {}, closingButton(`returned/${returned}`, {}, open, label)), ...remarks];
}

function pickFile() {
  const input = el("input", { type: "file", accept: ".json,application/json" });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    if (!file) return;
    const opened = file.text().then((text) => command("open", null, { name: file.name, text }));
    openWith(file.name, opened, ({ is_taken_up }) => {
      closeDialogs();
      return is_taken_up ? returnToTheGame() : openGames();
    });
  });
  input.click();
}

export function openPlaytest() {
  return openWith(word("send-games"), ask("saves", null), ({ games, remarks }) => {
    const disabled = games.length + remarks === 0;
    const get = closingButton("download", { class: "primary", disabled }, downloadPlaytest, word("download-games"));
    const counts = el("p", {}, el("b", {}, word("playtest-counts", { games: games.length, remarks })));
    openDialog("playtest", word("send-games"), el("p", {}, word("playtest-help")), counts, el("div", "actions", get));
  });
}

export function downloadPlaytest() {
  const name = `${asFileName(session.lobby ? gameTitle(session.lobby) : "")} - playtest.json`;
  return openWith(word("send-games"), ask("playtest", null), ({ text }) => download(name, text));
}
