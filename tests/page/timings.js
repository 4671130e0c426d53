// How long the Studio takes from a keystroke to the mark of its error, in a copy of each bundled chapter; and how long
// an exported campaign takes to show its first screen; and how long the Studio's bots take against the command's.
// Run it with `FRONDE=$PWD/target/release/fronde node --test tests/page/timings.js`.

import { test } from "node:test";
import { atBench } from "./bench.js";
import { CHAPTERS } from "./table.js";

const KEYSTROKES = 20;

/** @param {number[]} times */
function summary(times) {
  const sorted = times.map(Math.round).sort((one, other) => one - other);
  return `median ${sorted[sorted.length >> 1]} ms, longest ${sorted.at(-1)} ms`;
}

/** Runs in the page. */
function watchForAMark() {
  window.marked = new Promise((resolve) => {
    let pressedAt = 0;
    addEventListener("keydown", ({ timeStamp }) => (pressedAt = timeStamp), { once: true, capture: true });
    const observer = new MutationObserver(() => {
      if (!document.querySelector(".cm-lintRange-error")) return;
      observer.disconnect();
      resolve(performance.now() - pressedAt);
    });
    observer.observe(document.querySelector(".cm-editor"), { childList: true, subtree: true });
  });
}

test("from a keystroke to its error", () =>
  atBench(async (bench) => {
    for (const chapter of CHAPTERS) {
      await bench.go("");
      await bench.start("Copy a bundled pack", chapter);
      await bench.inTheGame(() => {});
      await bench.show((await bench.count('[data-path="carte.fronde"]')) > 0 ? "carte.fronde" : "map.fronde");
      const times = [];
      for (let count = 0; count < KEYSTROKES; count++) {
        await bench.select("borders: [");
        await bench.page.keyboard.press("ArrowRight");
        await bench.checked();
        await bench.page.evaluate(watchForAMark);
        await bench.page.keyboard.press("q");
        times.push(await bench.page.evaluate(() => window.marked));
        await bench.page.keyboard.press("Backspace");
      }
      console.log(`${chapter}: ${summary(times)}`);
    }
  }));

test("to the first screen of an export", () =>
  atBench(async (bench) => {
    console.log(bench.fronde(`export ${CHAPTERS.join(" ")} --out game.html`));
    const times = [];
    for (let count = 0; count < 5; count++) {
      await bench.newTab();
      await bench.open("game.html");
      times.push(await bench.page.evaluate(() => performance.now()));
    }
    console.log(summary(times));
  }));

test("games between bots in a browser, against the command", () =>
  atBench(async (bench) => {
    await bench.page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 }));
    await bench.go("");
    await bench.start("Copy a bundled pack", "paris-1830");
    await bench.inTheGame(() => {});
    await bench.tab("Balance");
    await bench.screen.getByLabel("Bots").selectOption("search");
    await bench.screen.getByLabel("Games").fill("12");
    const secondsFor = async (work) => {
      const started = performance.now();
      await work();
      return (performance.now() - started) / 1000;
    };
    const inABrowser = await secondsFor(() => bench.click("Let them play"));
    const native = await secondsFor(() => bench.fronde("sim paris-1830 --bots search --games 12 --threads 1"));
    console.log(`${inABrowser.toFixed(1)} s, which is ${(inABrowser / native).toFixed(2)} times the command's`);
  }));
