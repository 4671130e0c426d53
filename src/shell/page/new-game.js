// Starts another game: which level, who plays, and against which bot.

/** @import { State } from "./types.js" */
import { field, form, openDialog } from "./dialog.js";
import { el, select } from "./dom.js";
import { emblem } from "./seats.js";
import { changeGame, DESIGNER } from "./session.js";
import { capital, word } from "./words.js";

/** @param {State} state */
export function openNewGame(state) {
  const level = select({ name: "level" }, state.levels.map(({ id, name }) => [id, capital(name)]), state.level);
  const counts = state.seats.map(String);
  const seats = select({ name: "players" }, counts.map((count) => [count, count]), String(state.players.length));
  const bot = select({ name: "bot" }, state.bots.map((name) => [name, name]), state.bot);
  const seed = el("input", { inputmode: "numeric", pattern: "[0-9]{1,15}", placeholder: word("any-seed") });
  const boxes = state.players.map(({ id, is_person }) =>
    el("input", { type: "checkbox", value: id, checked: is_person }),
  );
  const labels = state.players.map(({ name }, seat) => el("label", {}, boxes[seat], emblem(seat), capital(name)));

  const chosen = () => boxes.filter((box) => box.checked && !box.disabled).map((box) => box.value);
  const check = () => {
    boxes.forEach((box, seat) => (box.disabled = seat >= Number(seats.value || boxes.length)));
    boxes[0]?.setCustomValidity(chosen().length > 0 ? "" : word("people-needed"));
  };
  const send = () =>
    startGame(state, chosen(), {
      bot: bot.value,
      ...(level.value && { level: level.value }),
      ...(state.seats.length > 1 && { players: Number(seats.value) }),
      ...(seed.value && { seed: Number(seed.value) }),
    });

  const dialog = openDialog(
    "new-game",
    word("new-game"),
    form(
      word("start"),
      send,
      state.levels.length > 0 && field(word("level"), level),
      state.seats.length > 1 && field(word("players"), seats),
      el("fieldset", {}, el("legend", {}, word("people")), labels),
      field(word("bot"), bot),
      field(word("seed"), seed),
      el("p", "faint", word("set-aside-help")),
    ),
  );
  dialog.addEventListener("change", check);
  check();
}

/** @param {State} state A game that has been won. */
export function startNextLevel(state) {
  const people = state.players.filter((player) => player.is_person).map((player) => player.id);
  return startGame(state, people, { goes_on: true, bot: state.bot });
}

/**
 * @param {State} state
 * @param {string[]} people
 * @param {object} settings
 */
function startGame(state, people, settings) {
  const keepsView = state.view === DESIGNER || people.includes(state.view);
  return changeGame("new", { ...settings, people }, keepsView ? state.view : null);
}
