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
/** In the list of settings, it leaves tuning to find the numbers that matter. */
const ANY_NUMBER = "*";
/** Long work is cut into shards of about so many games, so that stopping it loses only those under way. */
const GAMES_IN_A_SHARD = 500;
const MOST_SHARDS = 100;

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
    ["games", "probe", "tune", "campaign", "sweep", "gates"].map((key) => [key, say(`mode-${key}`)]),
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
    const any = [...setting.options].find(({ value }) => value === ANY_NUMBER);
    if (any) any.hidden = any.disabled = mode.value !== "tune";
    if (any?.selected && any.disabled) setting.selectedIndex = 0;
    /** @type {HTMLElement[]} */
    const unused = [
      ...(["sweep", "tune"].includes(mode.value) ? [] : [setting, from, to, step]),
      ...(mode.value === "tune" && setting.value === ANY_NUMBER ? [from, to, step] : []),
      ...(mode.value === "gates" ? [level, players, bot, games] : []),
      ...[level, players].filter((control) => control.length < 2),
    ];
    for (const control of Object.values(controls)) {
      control.disabled = unused.includes(control);
      control.parentElement?.toggleAttribute("hidden", control.disabled);
    }
  }
  for (const control of [mode, setting]) control.addEventListener("change", update);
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
      /** @type {[string, string][]} */
      const settings = facts.settings.map((name) => [name, name]);
      offer(setting, [...settings, [ANY_NUMBER, say("any-number")]]);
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
        mode: mode.value,
        sweep: from.disabled ? null : `${setting.value}=${from.value}..${to.value}:${step.value}`,
      };
    },
  };
}

/**
 * @param {{mode: string, games: number}} asked
 * @param {number} cores
 */
function shardCount({ mode, games }, cores) {
  if (mode === "tune") return 1;
  if (mode === "gates") return cores;
  const wanted = mode === "probe" ? games : Math.ceil(games / GAMES_IN_A_SHARD);
  return Math.min(games, Math.max(cores, Math.min(wanted, MOST_SHARDS)));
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
  const stop = button("stop", {}, dismissTheCrew, say("stop"));
  const keep = button("keep-report", {}, () => download(`${project.record.name}-balance.html`, page), say("download"));
  const start = actionButton("run-simulation", run, { class: "primary" });

  function dismissTheCrew() {
    for (const worker of crew.splice(0)) worker.close();
  }

  /** @param {string} said */
  function finish(said) {
    dismissTheCrew();
    if (document.activeElement === stop) start.focus();
    [stop.hidden, progress.hidden, keep.hidden] = [true, true, !page];
    fill(status, said);
    fill(report, page && sealedFrame(say("balance"), page));
    if (page) outdated.watch();
  }

  async function run() {
    form.learn(await engine.run("describe"));
    const [asked, files, started] = [form.read(), project.engineFiles(), performance.now()];
    if (!asked) return;
    const cores = asked.mode === "tune" ? 1 : navigator.hardwareConcurrency || 2;
    const shares = Array.from({ length: shardCount(asked, cores) }, () => 0);
    const workers = (crew = Array.from({ length: Math.min(cores, shares.length) }, () => new Engine(() => files)));
    const seconds = () => (performance.now() - started) / 1000;
    [page, stop.hidden, progress.hidden, keep.hidden] = ["", false, false, true];
    progress.removeAttribute("value");
    outdated.clear();
    fill(report);
    fill(status, say("running"));
    /** @type {string[]} */
    const results = [];
    const [size, waiting] = [workers.length, [...shares.keys()]];
    /** @param {Engine} worker */
    async function work(worker) {
      for (let rank; (rank = waiting.shift()) !== undefined;) {
        const own = rank;
        worker.onProgress = (done, total) => {
          shares[own] = total === 0 ? 1 : done / total;
          progress.value = shares.reduce((sum, share) => sum + share) / shares.length;
          const minutes = Math.ceil((seconds() * (1 - progress.value)) / progress.value / 60);
          const said = seconds() > 10 && progress.value > 0 ? say("time-left", { minutes }) : say("running");
          if (status.textContent !== said) fill(status, said);
        };
        const task = asked?.mode === "tune" ? "tune" : "simulate";
        results.push(await worker.run(task, { ...asked, shard: [own + 1, shares.length] }));
      }
    }
    let said;
    try {
      await Promise.all(workers.map(work));
      said = say("played", { seconds: Math.round(seconds() * 10) / 10, cores: size });
    } catch (error) {
      // Stopping it has emptied the list.
      if (workers.length > 0) return finish(inWords(error));
      said = say("stopped");
    }
    try {
      page =
        asked.mode === "tune" || results.length === 0
          ? (results[0] ?? "")
          : await engine.run("report", { shards: results });
    } finally {
      finish(said);
    }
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
