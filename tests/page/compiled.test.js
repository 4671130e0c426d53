// A browser compiles the rules to WebAssembly. Each test plays the same games with that and without, and compares the
// whole of what the simulations have counted: choices, wins, gauges, lines run and faults.
//
// `FRONDE_SEEDS=1000..1400` tries other generated programs, and more of them.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { atBench } from "./bench.js";
import { CHAPTERS, PROJECT } from "./table.js";

/** A worker of the Studio that counts the modules that it compiles, or in which the browser refuses them all. */
async function startWorker(page, name, mayCompile) {
  const [worker] = await Promise.all([
    page.waitForEvent("worker"),
    page.evaluate((key) => void (globalThis[key] = new Worker("studio-worker.js")), name),
  ]);
  const call = (message) =>
    page.evaluate(
      async ([key, { files, isFirst, ...rest }]) => {
        const code = isFirst && (await (await fetch("studio.wasm")).arrayBuffer());
        const bytesOf = (text) => (text === null ? null : new TextEncoder().encode(text));
        const encoded = files.map(([path, text]) => [`_/${path}`, bytesOf(text)]);
        globalThis[key].postMessage({ ...rest, files: encoded, module: code && (await WebAssembly.compile(code)) });
        return new Promise((resolve) => (globalThis[key].onmessage = ({ data }) => data.progress ?? resolve(data)));
      },
      [name, message],
    );
  await call({ isFirst: true, files: [], talk: null });
  await worker.evaluate((isAllowed) => {
    const { Module } = WebAssembly;
    globalThis.modules = 0;
    WebAssembly.Module = function (bytes) {
      globalThis.modules++;
      if (isAllowed) return new Module(bytes);
      throw new WebAssembly.CompileError("refused");
    };
    if (!isAllowed) console.error = () => {};
  }, mayCompile);
  let paths = [];
  return async (files, simulation) => {
    const before = await worker.evaluate(() => globalThis.modules);
    const run = JSON.stringify({ simulate: { mode: "games", seed: 1, shard: [1, 1], ...simulation } });
    const removed = paths.map((path) => [path, null]);
    const { reply, crash } = await call({ files: [...removed, ...files], run, language: "en" });
    assert.equal(crash, undefined);
    paths = files.map(([path]) => path);
    return { ...JSON.parse(reply), hasCompiled: (await worker.evaluate(() => globalThis.modules)) > before };
  };
}

/** `work` is given a function that plays both ways, and gives the tally if the rules were compiled. */
function bothWays(work) {
  return atBench(async ({ page }) => {
    const workers = [await startWorker(page, "compiling", true), await startWorker(page, "interpreting", false)];
    await work(async (name, files, simulation) => {
      const [compiled, interpreted] = await Promise.all(workers.map((play) => play(files, simulation)));
      const runs = ({ answer, refusal }) => (answer ? JSON.parse(answer) : refusal);
      assert.deepEqual(runs(compiled), runs(interpreted), name);
      return compiled.answer && compiled.hasCompiled ? runs(compiled)[0].tally : null;
    });
  });
}

function filesOf(pack) {
  const folder = join(PROJECT, "content", pack);
  const paths = readdirSync(folder, { recursive: true }).filter((path) => statSync(join(folder, path)).isFile());
  return paths.map((path) => [path, readFileSync(join(folder, path), "utf8")]);
}

function chapter(text) {
  const town = `district a { borders: [b] }
    district b { }
    faction f { side: revolution }
    level l { turns: 8 }
    var tally: Int
    fn gauge_tally() -> Int { tally mod 997 }`;
  return [
    ["pack.toml", '[pack]\nname = "town"\nversion = "1.0.0"\n[dependencies]\nbase = "1"\n'],
    ["main.fronde", `${town}\n${text}`],
  ];
}

/** A hook that sets itself off again until nothing is `left`, and has work to do after each return. */
const relay = (next) => `var left: Int
  kind relay (relays) { hook pass }
  relay r { on pass { let before = left; left -= 1; if left != 0 { run ${next}.pass }; tally += before mod 7 } }`;

/** Enough work for the rules to be compiled in the first turn of the first game. */
const WARM_UP = "on turn_begins() { if turn == 1 { repeat 600000 { tally = (tally + heat) mod 7 } } }";

test("compiled rules play the bundled games as the interpreter does", () =>
  bothWays(async (play) => {
    for (const pack of [...CHAPTERS, "arcs"]) {
      const tally = await play(pack, filesOf(pack), { bot: "search:20,random", games: 8, players: 2 });
      assert.equal(tally?.games, 8, pack);
    }
  }));

test("compiled rules play generated programs as the interpreter does", () =>
  bothWays(async (play) => {
    const [first, end] = (process.env.FRONDE_SEEDS ?? "100..132").split("..").map(Number);
    const command = ["run", "--quiet", "--example", "generate", `${first}`, `${end - first}`];
    const programs = execFileSync("cargo", command, { cwd: PROJECT, encoding: "utf8", maxBuffer: Infinity });
    let gauged = 0;
    for (const [rank, line] of programs.trim().split("\n").entries()) {
      const tally = await play(`seed ${first + rank}`, JSON.parse(line), { bot: "random", games: 400 });
      if (tally && Object.keys(tally.gauges).length > 0) gauged++;
    }
    assert(gauged * 2 >= end - first, `only ${gauged} programs were compiled and gauged`);
  }));

test("compiled rules hand over what they cannot do, and go wrong where the interpreter does", () =>
  bothWays(async (play) => {
    const lets = Array.from({ length: 300 }, (_, rank) => `let v${rank} = heat + roll(${rank + 1})\n`).join("");
    const cases = {
      "more units than one word holds": `unit x {
          side: revolution; faction: f; influence: 1
          on work { chance 30% { relocate(self, if here == a { b } else { a }) } }
          modify strength(u) where u == self and heat > 3: value + 2
        }
        on turn_begins() {
          repeat 12 { spawn(x, a) }
          for u in units where u.district == b { u.hidden = not u.hidden; tally += u.strength; heat += 1 }
          tally += attack(revolution, a) + count(u in units where u.hidden)
        }`,
      "more registers than a frame holds": `effect crowded() { ${lets} tally += v0 + v150 + v299 }
        on turn_begins() { repeat 9 { crowded() } }`,
      "negative numbers": `on turn_begins() {
          for n in -9..9 {
            let d = roll(15) - 8
            if d != 0 { tally += 3 * (n / d) + 5 * (n mod d) + n / 4 + n mod 4 + (35% of (n * d)) + min(n, d) }
            tally += max(n, d) + abs(n - d)
          }
        }`,
      "deep calls": `${relay("r")}\non turn_begins() { left = roll(300); run r.pass }`,
      "a hook that is running already": `${relay("self")}\non turn_begins() { left = roll(3); run r.pass }`,
    };
    const faults = {
      "by zero": "on turn_begins() { tally += 9 / (roll(10) - 1) }",
      overflow: "on turn_begins() { tally = 2147483638 + roll(10) }",
      "calls deep": `${relay("r")}\non turn_begins() { if turn == 8 { chance 20% { left = -1; run r.pass } } }`,
      steps: "on turn_begins() { if turn == 8 { chance 20% { repeat 100000000 { tally += 0 * heat } } } }",
    };
    const tallyOf = (name, text) => play(name, chapter(`${WARM_UP}\n${text}`), { bot: "random", games: 20 });
    for (const [name, text] of Object.entries(cases)) assert.equal((await tallyOf(name, text))?.faulty_games, 0, name);
    for (const [cause, text] of Object.entries(faults)) {
      assert.match(Object.values((await tallyOf(cause, text))?.faults ?? {}).join(), new RegExp(cause));
    }
  }));
