// The Studio loses no work, and what comes from a stranger changes none.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { atBench } from "./bench.js";
import { crash, PROJECT } from "./table.js";

const RELEASED = join(PROJECT, "tests/saves/format-1");

async function goBack(bench, version) {
  await bench.click("More");
  await bench.click("Earlier versions");
  await bench.click(new RegExp(version));
}

test("a deleted file comes back from an earlier version, and so does what that replaced", () =>
  atBench(async (bench) => {
    await bench.start();
    await bench.replace("turns: 8", "turns: 9");
    await bench.click("Rename or delete chapter.fronde");
    await bench.click("Delete the file");
    await bench.reload();
    await bench.see(".game", "no game to play yet");
    await goBack(bench, "Before some editing");
    await bench.show("chapter.fronde");
    assert.match(await bench.text(), /turns: 8/);
    await bench.inTheGame(() => bench.see("#gauges", "Turn (of 8)"));
    await goBack(bench, "Before a file was deleted");
    assert.match(await bench.text(), /turns: 9/);
  }));

test("a second tab takes the project, and neither writes over the other", () =>
  atBench(async (bench) => {
    await bench.start();
    await bench.replace("turns: 8", "turns: 9");
    const first = bench.page;
    await bench.newTab();
    await bench.go(new URL(first.url()).hash);
    await bench.replace("turns: 9", "turns: 10");

    Object.assign(bench, { page: first, screen: first });
    await bench.see("#alarm", "open in another tab");
    // As if a keystroke had come before the news.
    await bench
      .find(".cm-content")
      .evaluate(({ cmTile }) => cmTile.view.dispatch({ changes: { from: 0, insert: "# Late\n" } }));
    await bench.page.waitForTimeout(300);
    await Promise.all([first.waitForEvent("load"), (await bench.button("Work here instead")).click()]);
    await bench.checked();
    assert.match(await bench.text(), /^# A small[^]*turns: 10/);
    await goBack(bench, "From a tab");
    assert.match(await bench.text(), /^# Late/);
  }));

test("with every worker crashed and no network, the Studio goes on and opens again", () =>
  atBench(async (bench) => {
    await bench.start();
    await bench.inTheGame(() => bench.choose("Strike"));
    await bench.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    await bench.reload();
    await bench.checked();
    await bench.inTheGame(() => {});
    bench.server.kill();
    await bench.context.setOffline(true);
    for (const worker of bench.page.workers()) await crash(worker);
    await bench.replace("turns: 8", "trns: 9");
    assert.match(await bench.checked(), /^1 error/);
    await bench.click("Change to “turns”");
    await bench.inTheGame(async () => {
      await bench.see("#gauges", "Turn (of 9)");
      assert.deepEqual(await bench.texts(".plan .answer"), ["Strike"]);
    });
    await bench.reload();
    assert.equal(await bench.checked(), "No problems");
    assert.match(await bench.text(), /turns: 9/);
  }));

test("where storage is refused, the Studio says so, works on and offers a download", () =>
  atBench(async (bench) => {
    await bench.context.addInitScript(() => {
      IDBFactory.prototype.open = () => {
        throw new DOMException("denied", "SecurityError");
      };
    });
    await bench.go("");
    await bench.see(".rows", "keeps nothing");
    await bench.start();
    await bench.replace("turns: 8", "turns: 9");
    await bench.download(bench.find("#alarm button"), "town.zip");
    assert.match(bench.fronde("ir town.zip first_week"), /turns: 9/);
  }));

test("a link, a zip and an export each open as a new project, unless the export's author said no", () =>
  atBench(async (bench) => {
    await bench.start();
    await bench.replace("turns: 8", "turns: 9");
    const [own, text] = [new URL(bench.page.url()).hash, await bench.text()];
    await bench.download("Download a zip", "town.zip");
    await bench.click("More");
    await bench.click("Share as a link");
    const link = new URL(await bench.screen.getByLabel("Share as a link").last().inputValue()).hash;
    await bench.press("Escape");
    await bench.replace("turns: 9", "turns: 10");
    await bench.checked();

    await bench.go(link);
    await bench.see("dialog.question", "“river-town”, in 3 files");
    await bench.click("Open");
    assert.equal(await bench.text(), text);
    await bench.go(link.slice(0, -40));
    await bench.see("#notices", "cut short");

    bench.fronde("new winter --mod-of town.zip");
    bench.fronde("export town.zip --mod winter --out itch.zip");
    bench.fronde("export town.zip --closed --out closed.html");
    await bench.openFile("closed.html");
    await bench.see("#notices", "its author has chosen");
    await bench.openFile("town.zip");
    assert.equal(await bench.text(), text);
    await bench.go("");
    await bench.openFile("itch.zip");
    await bench.see("#notices", "river-town, winter");
    await bench.inTheGame(() => bench.see("#gauges", "Turn (of 9)"));

    await bench.go(own);
    assert.match(await bench.text(), /turns: 10/);
    await bench.go("");
    await bench.see(".rows a");
    assert.equal(await bench.count(".rows a"), 5);
  }));

test("a real folder gets each change, and its own changes come in", () =>
  atBench(async (bench) => {
    // No test can answer the system's own dialog, so the folder is the one that a browser keeps for a site.
    await bench.context.addInitScript(() => (window.showDirectoryPicker = () => navigator.storage.getDirectory()));
    const onDisk = (text) =>
      bench.page.evaluate(async (written) => {
        const file = await (await navigator.storage.getDirectory()).getFileHandle("chapter.fronde");
        if (!written) return (await file.getFile()).text();
        const stream = await file.createWritable();
        await stream.write(written);
        return stream.close();
      }, text);
    await bench.go("");
    await bench.start();
    await bench.click("More");
    await bench.click("Keep in a folder");
    await bench.see("#keeping", "Kept in the folder");
    await bench.replace("turns: 8", "turns: 9");
    for (let tries = 0; !(await onDisk().catch(() => "")).includes("turns: 9"); tries++) {
      assert(tries < 100, "the edit never reaches the folder");
      await bench.page.waitForTimeout(100);
    }
    await onDisk((await bench.text()).replace("# A small", "# A tiny"));
    await bench.page.keyboard.press("Control+Home");
    await bench.see(".cm-line", "# A tiny");
    await goBack(bench, "Before a change made in the folder");
    assert.match(await bench.text(), /# A small[^]*turns: 9/);
  }));

test("a database, a link and an export of format 1 open whole", () =>
  atBench(async (bench) => {
    const rules = readFileSync(join(RELEASED, "flags.fronde"), "utf8");
    const stores = JSON.parse(readFileSync(join(RELEASED, "studio.json"), "utf8"));
    await bench.page.goto(new URL("icon.svg", bench.page.url()).href);
    await bench.page.evaluate(async ({ projects, ...others }) => {
      await new Promise((onsuccess) => Object.assign(indexedDB.deleteDatabase("fronde-studio"), { onsuccess }));
      const opening = indexedDB.open("fronde-studio", 1);
      opening.onupgradeneeded = () => {
        const store = opening.result.createObjectStore("projects", { keyPath: "id" });
        for (const record of projects) store.put(record);
        for (const [name, entries] of Object.entries(others)) {
          const other = opening.result.createObjectStore(name);
          for (const [key, value] of entries)
            other.put(value.bytes ? new TextEncoder().encode(value.bytes) : value, key);
        }
      };
      await new Promise((onsuccess) => Object.assign(opening, { onsuccess }));
      opening.result.close();
    }, stores);
    await bench.go("");
    await bench.see(".rows a", "Changed since it was downloaded");
    await bench.go(await bench.find(".rows a").getAttribute("href"));
    assert.deepEqual([await bench.text(), await bench.checked()], [rules, "No problems"]);
    await bench.show("art/flag.svg");
    await bench.see(".preview img");
    await goBack(bench, "Before some editing");
    assert.equal(await bench.text(), "district square { }\n");

    await bench.go(readFileSync(join(RELEASED, "link.txt"), "utf8").trim());
    await bench.see("dialog.question");
    await bench.click("Open");
    assert.equal(await bench.text(), rules);
    await bench.go("");
    await bench.openFile(join(RELEASED, "export.html"));
    assert.deepEqual([await bench.text(), await bench.checked()], [rules, "No problems"]);
  }));
