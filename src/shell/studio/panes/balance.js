// Lets bots play many games, shared among all the cores, and shows the balance report.

/** @import { Facts } from "../engine/engine.js" */
/** @import { Bench, Pane } from "../screens/workbench.js" */
import { field } from "../../page/dialogs/dialog.js";
import { button, download, el, fill, select } from "../../page/dom.js";
import { Engine } from "../engine/engine.js";
import { actionButton, inWords } from "../notices.js";
import { say } from "../words.js";
import { afterEdits, outdatedNote, sealedFrame } from "./parts.js";

const MOST_GAMES = 1_000_000;

/**
 * @param {number} value
 * @param {number} min
 * @param {number} max
 */
function numberInput(value, min, max) {
  return el("input", { type: "number", value, min, max, required: true });
}

/**
 * Keeps the choice, if it is still among them.
 * @param {HTMLSelectElement} control
 * @param {[value: string, label: string][]} entries
 */
function offer(control, entries) {
  const chosen = entries.find(([value]) => value === control.value) ?? entries[0];
  fill(control, [...select({}, entries, null).options]);
  control.value = chosen?.[0] ?? "";
}

function balanceForm() {
  const mode = select(
    {},
    ["games", "campaign", "sweep", "gates"].map((key) => [key, say(`mode-${key}`)]),
    null,
  );
  /** @type {[string, string][]} */
  const bots = ["random", "greedy", "search", "expert"].map((key) => [key, say(`bot-${key}`)]);
  const bot = select({}, bots, "greedy");
  const [level, players, setting] = [el("select"), el("select"), el("select")];
  const [games, seed, step] = [
    numberInput(50, 1, MOST_GAMES),
    numberInput(0, 0, 2 ** 50),
    numberInput(1, 1, MOST_GAMES),
  ];
  const number = { required: true, pattern: "-?[0-9]+%?" };
  const [from, to] = [el("input", { ...number, value: 0 }), el("input", { ...number, value: 3 })];
  const controls = { mode, level, players, bot, games, seed, setting, from, to, step };
  const fields = Object.entries(controls).map(([key, control]) => field(say(`balance-${key}`), control));

  function update() {
    /** @type {HTMLElement[]} */
    const unused = [
      ...(mode.value === "sweep" ? [] : [setting, from, to, step]),
      ...(mode.value === "gates" ? [level, players, bot, games] : []),
      ...[level, players].filter((control) => control.length < 2),
    ];
    for (const control of Object.values(controls)) {
      control.disabled = unused.includes(control);
      control.parentElement?.toggleAttribute("hidden", control.disabled);
    }
  }
  mode.addEventListener("change", update);
  update();

  return {
    element: el("div", "form", fields),
    /** @param {Facts} facts */
    learn(facts) {
      /** @type {[string, string][]} */
      const strategies = facts.strategies.map(({ name, bots: seats }) => [seats, say("bot-strategy", { name })]);
      offer(bot, [...bots, ...strategies]);
      offer(
        level,
        facts.levels.map((id) => [id, id]),
      );
      offer(
        players,
        facts.seats.map((count) => [String(count), String(count)]),
      );
      // The author's own come first, and one that they have just added is the likeliest to be wanted.
      if (setting.options[0]?.value !== facts.settings[0]) setting.value = "";
      offer(
        setting,
        facts.settings.map((name) => [name, name]),
      );
      update();
    },
    /** Gives null if a field is wrong, and points at it. */
    read() {
      if (!Object.values(controls).every((control) => control.reportValidity())) return null;
      return {
        level: level.disabled ? null : level.value,
        players: players.disabled ? null : Number(players.value),
        bot: bot.value,
        games: Number(games.value) || 1,
        seed: Number(seed.value),
        is_of_the_gates: mode.value === "gates",
        is_of_the_campaign: mode.value === "campaign",
        sweep: setting.disabled ? null : `${setting.value}=${from.value}..${to.value}:${step.value}`,
      };
    },
  };
}

/**
 * @param {Bench} bench
 * @returns {Pane}
 */
export function balancePane({ project, engine }) {
  const [form, outdated, report] = [balanceForm(), outdatedNote(project), el("div", "report")];
  const [status, progress] = [
    el("p", { role: "status", class: "summary" }),
    el("progress", { "aria-label": say("balance") }),
  ];
  /** @type {Engine[]} None unless a simulation is under way. */
  let crew = [];
  let page = "";
  const stop = button("stop", {}, () => finish(say("stopped")), say("stop"));
  const keep = button("keep-report", {}, () => download(`${project.record.name}-balance.html`, page), say("download"));
  const start = actionButton("run-simulation", run, { class: "primary" });

  /** @param {string} said */
  function finish(said) {
    for (const worker of crew.splice(0)) worker.close();
    if (document.activeElement === stop) start.focus();
    [stop.hidden, progress.hidden, keep.hidden] = [true, true, !page];
    fill(status, said);
  }

  async function run() {
    form.learn(await engine.run("describe"));
    const [asked, files, started] = [form.read(), project.engineFiles(), performance.now()];
    if (!asked) return;
    const size = Math.min(navigator.hardwareConcurrency || 2, asked.is_of_the_gates ? Infinity : asked.games);
    const workers = (crew = Array.from({ length: size }, () => new Engine(() => files)));
    const [done, total] = [workers.map(() => 0), workers.map(() => 0)];
    /** @param {number[]} numbers */
    const sum = (numbers) => numbers.reduce((one, other) => one + other, 0);
    [page, stop.hidden, progress.hidden, keep.hidden] = ["", false, false, true];
    progress.removeAttribute("value");
    outdated.clear();
    fill(report);
    fill(status, say("running"));
    /** @type {(worker: Engine, rank: number) => Promise<string>} */
    const play = (worker, rank) => {
      worker.onProgress = (...counts) => {
        [done[rank], total[rank]] = counts;
        Object.assign(progress, { max: sum(total) || 1, value: sum(done) });
      };
      return worker.run("simulate", { ...asked, shard: [rank + 1, size] });
    };
    try {
      page = await engine.run("report", { shards: await Promise.all(workers.map(play)) });
    } catch (error) {
      // Stopping it has emptied the list.
      if (workers.length > 0) finish(inWords(error));
      return;
    }
    finish(
      say("played", { games: sum(total), seconds: Math.round((performance.now() - started) / 100) / 10, cores: size }),
    );
    fill(report, sealedFrame(say("balance"), page));
    outdated.watch();
  }

  // With errors, the form stays as it was, and running says why.
  const learn = () => engine.run("describe").then(form.learn, () => {});
  afterEdits(project, () => form.element.closest(".behind") ?? learn());
  finish("");
  return {
    element: el(
      "div",
      "balance",
      form.element,
      el("div", "bar", start, stop, progress, status, keep),
      outdated.element,
      report,
    ),
    onShow: learn,
  };
}
