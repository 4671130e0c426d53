// Plays exported games in Chromium as a player would: from a file, with the network off.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gunzipSync, gzipSync } from "node:zlib";
import { atTable, CHAPTERS, crash, DESK, END_OR_LEAVE, PHONE, PHONE_ON_ITS_SIDE, PROJECT } from "./table.js";

const MOST_BYTES = 3_000_000;
/** In base 64, the most that `cargo xtask web` lets the engine be. */
const MOST_ENGINE_BYTES = (1_650_000 * 4) / 3;

function withoutPictures(packed) {
  const parcel = JSON.parse(gunzipSync(Buffer.from(packed, "base64")));
  const lean = JSON.stringify(parcel, (key, value) => (key === "pictures" ? {} : value));
  return gzipSync(lean, { level: 9 }).toString("base64");
}

/** The limit leaves pictures aside. */
function assertSmallEnough(table) {
  const rest = table
    .read("game.html")
    .replace(/(id="engine"[^>]*>)[^<]*/, "$1")
    .replace(/(id="parcel"[^>]*>)([^<]*)/, (_, tag, packed) => tag + withoutPictures(packed));
  const bytes = Buffer.byteLength(rest) + MOST_ENGINE_BYTES;
  assert(bytes < MOST_BYTES, `${bytes} bytes`);
}

/** The Revolution wins on the first turn in which it rises, and loses after the second. */
const TOWN = `district square { }
var flags: 0..9
order rise { side: revolution; do { flags += 1 } }
level first { turns: 2; objective up { side: revolution; goal: flags >= 1 }; hand on flags }
level second { turns: 2; objective up { side: revolution; goal: flags >= 2 } }`;

async function exportTown(table, more = "", flags = "") {
  table.write("town.fronde", `${TOWN}\n${more}`);
  await table.export(`town.fronde ${flags}`.trim());
}

async function remark(table, text) {
  await table.click("Remark");
  await table.screen.getByRole("textbox").fill(text);
  await table.click("Note it");
}

/** Gives one order in each turn, by way of the list. */
async function playToTheEnd(table) {
  while ((await table.count(".verdict")) === 0) {
    while ((await table.count(".end-turn.primary")) === 0) await table.click(table.find("button.option"));
    do await table.click(table.find("button.option"));
    while ((await table.count(".end-turn.primary")) === 0);
    await table.endTurn();
    await table.assertItFits();
  }
}

/** Downloads the games, and asserts that the command plays the last to the state that the page came to. */
async function assertTheCommandAgrees(table, pack) {
  const hash = await table.find(".verdict").getAttribute("data-state");
  await table.click("Games for the author");
  const { games } = JSON.parse(await table.download("Download my games", "playtest.json"));
  table.write("last.json", JSON.stringify(games.at(-1)));
  assert.equal(JSON.parse(table.fronde(`replay last.json ${pack} --format json`)).state_hash, hash);
  return games.at(-1);
}

for (const [size, options] of Object.entries({
  "a desk": DESK,
  "a phone": PHONE,
  "a phone on its side": PHONE_ON_ITS_SIDE,
})) {
  test(`at the size of ${size}, a level is played to its end through a reload, and the command replays it`, () =>
    atTable(options, async (table) => {
      await table.export("paris-1789");
      await table.assertAccessible();
      await table.click("Start");
      await table.see("dialog.briefing", "Your objectives");
      await table.see("dialog.briefing", "The price of bread");
      await table.assertAccessible();
      await table.click("Begin");
      await table.see(".feature", "Bread");
      assert((await table.count(".sheet > img")) === 1 && (await table.count(".token img")) > 5);

      while ((await table.count(".end-turn.primary")) === 0) await table.click(table.find("button.option"));
      assert((await table.height("#side .scroller")) >= 190 && (await table.height("#map")) >= 190);
      await table.assertAccessible();
      await table.click(table.place("The Palais-Royal"));
      await table.assertAccessible();
      await table.click(table.find(".inspector button.option"));
      const planned = await table.texts(".plan .order");
      await table.reload();
      assert.deepEqual([await table.texts(".plan .order"), planned.length], [planned, 1]);

      await table.click("End the turn");
      await table.see(".steps", "Influence");
      await table.click("To the end of the turn");
      await table.assertAccessible();
      await table.click(END_OR_LEAVE);
      await playToTheEnd(table);
      await table.assertAccessible();
      const save = await assertTheCommandAgrees(table, "paris-1789");
      assert.deepEqual(save.seats, ["person", "greedy"]);
    }));
}

test("a zip has the page at its root, and an export is the same bytes each time", () =>
  atTable(DESK, async (table) => {
    table.write("libs/rules/pack.toml", '[pack]\nname = "rules"\nversion = "1.0.0"\n[dependencies]\nbase = "1"');
    table.write("libs/rules/main.fronde", TOWN);
    const needs = 'rules = { version = "1", path = "../libs/rules" }';
    table.write("town/pack.toml", `[pack]\nname = "town"\nversion = "1.0.0"\n[dependencies]\n${needs}`);
    table.write("town/main.fronde", 'chapter one { name: "</script><b>One</b>" }');
    table.fronde("export town --out game.zip");
    execFileSync("python3", ["-m", "zipfile", "--extract", "game.zip", "unzipped"], { cwd: table.folder });
    table.fronde("export town --out game.html");
    assert(table.read("unzipped/index.html") === table.read("game.html"));
    await table.open("unzipped/index.html");
    await table.see("h1", "</script><b>One</b>");
    await table.begin();
    await table.choose("Rise");
  }));

test("in a frame, a game is played and resumed", () =>
  atTable(DESK, async (table) => {
    table.fronde("export paris-1830 --out game.html");
    table.write("host.html", '<iframe src="game.html" width="1200" height="700"></iframe>');
    await table.open("host.html");
    await table.begin("Easy");
    await table.endTurn();
    await table.reload();
    assert.equal(await table.gauge("Turn").textContent(), "2");
    await playToTheEnd(table);
    await assertTheCommandAgrees(table, "paris-1830");
  }));

test("where storage is refused, the game says so, plays on and offers a download", () =>
  atTable(DESK, async (table) => {
    await exportTown(table);
    table.write(
      "host.html",
      '<iframe src="game.html" sandbox="allow-scripts allow-downloads" width="1200" height="700"></iframe>',
    );
    await table.open("host.html");
    await table.see(".storage", "Your game is not being saved");
    await table.begin();
    await table.endTurn();
    await table.download("Download my games", "rescued.json");

    await table.newTab();
    await table.open("game.html");
    await table.click("Your games");
    await table.upload("rescued.json");
    await table.see(".place");
    assert.deepEqual([await table.gauge("Turn").textContent(), await table.count(".storage")], ["2", 0]);
  }));

test("a defeat has no stars and offers another try, and a victory is kept and handed on", () =>
  atTable(DESK, async (table) => {
    await exportTown(table);
    await table.begin();
    await table.endTurn();
    await table.endTurn();
    await table.see(".verdict h2", "Defeat");
    await table.see(".verdict", "Time is up and no objective is met. A tie goes to the Law.");
    assert.deepEqual(
      [await table.count(".verdict .stars"), await table.texts(".verdict .primary")],
      [0, ["Try again"]],
    );

    await table.click("Try again");
    await table.see("dialog.briefing", "If no objective is met by turn 2");
    await table.click("Begin");
    await table.choose("Rise");
    await table.endTurn();
    await table.see(".verdict h2", "Victory");
    await table.see(".verdict", "The Revolution has met an objective");
    assert.deepEqual(await table.texts(".verdict .stars b"), ["★★"]);

    await table.reload();
    assert.deepEqual(await table.texts(".tile:has-text('First') .stars b"), ["★★", ""]);
    await table.click("Start");
    await table.see("dialog.briefing h2", "Second");
    await table.see(".handed-on", "Flags: 1");
  }));

test("a player is told what an order is about, and when the enemy is a turn from winning", () =>
  atTable(DESK, async (table) => {
    const more = `district market { borders: [square] }
order spread(from: District, to: District) {
  side: revolution
  requires: from.borders has to
  do { to.unrest += from.unrest }
}
patch level first { turns: 4; objective quiet { side: law; goal: flags == 0; streak: 2 } }`;
    await exportTown(table, more);
    await table.begin();
    await table.see("button.option:has-text('Spread')", "Choose");
    await table.choose("Spread");
    await table.see(".reminder", "unrest");
    await table.click("Drop this order");
    assert.equal(await table.count(".style-notice:has-text('Last chance')"), 0);
    await table.endTurn();
    await table.see(".style-notice:has-text('Last chance')", "the Law meets an objective: Quiet.");
  }));

test("two tabs that play on from one moment keep both their games", () =>
  atTable(DESK, async (table) => {
    await exportTown(table);
    await table.begin();
    await table.endTurn();
    const first = table.page;
    await table.newTab();
    await table.open("game.html");
    await table.choose("Rise");
    await table.endTurn();
    Object.assign(table, { page: first, screen: first });
    await table.endTurn();

    await table.reload();
    await table.click("Your games");
    const games = (await table.texts("dialog.games small")).map((text) => text.match(/winner: The \w+/)[0]);
    assert.deepEqual(games, ["winner: The Law", "winner: The Revolution"]);
  }));

test("remarks come back in the report, and the designer's page opens a game at one", () =>
  atTable(DESK, async (table) => {
    await exportTown(table);
    await remark(table, "Nice title");
    await table.begin();
    await table.endTurn();
    await remark(table, "What is <b>a flag</b>?");
    await table.choose("Rise");
    await table.endTurn();
    await assertTheCommandAgrees(table, "town.fronde");
    const report = table.fronde("sim town.fronde --from playtest.json");
    assert.match(report, /The Revolution +person +1 /);
    assert.match(report, /first +revolution +2 +What is <b>a flag<\/b>\?/);
    assert.match(report, /Nice title/);

    await table.context.setOffline(false);
    await table.serve("town.fronde --from playtest.json");
    await table.click(/What is <b>a flag/);
    await table.see(".banner", "What is <b>a flag</b>?");
    assert.deepEqual([await table.gauge("Turn").textContent(), await table.count(".plan .order")], ["2", 0]);
  }));

test("the command's save opens in the page, where each bot goes on as it does in the command", () =>
  atTable(DESK, async (table) => {
    await table.export("paris-1830");
    const [worker] = table.page.workers();
    await worker.evaluate(() => {
      globalThis.instances = 0;
      const construct = (Instance, parts) => (globalThis.instances++, new Instance(...parts));
      WebAssembly.Instance = new Proxy(WebAssembly.Instance, { construct });
    });
    for (const bot of ["greedy", "search", "expert"]) {
      const play = (seed) => `--seed ${seed} --bots idle,${bot} --save game.json`;
      const { state_hash } = JSON.parse(table.fronde(`run paris-1830 ${play(7)} --format json`));
      table.fronde(`run paris-1830 ${play(7)} --stop-after 0`);
      table.edit("game.json", '"idle"', '"person"');
      await table.click("Your games");
      await table.upload("game.json");
      await table.see(".place");
      await table.settle();
      assert.equal(await table.count(".banner"), 0);
      while ((await table.count(".verdict")) === 0) await table.endTurn();
      assert.equal(await table.find(".verdict").getAttribute("data-state"), state_hash);
      await table.click("New game");
    }
    assert((await worker.evaluate(() => globalThis.instances)) > 0, "the rules were never compiled");
  }));

test("a chapter of Arcs is played, and the command replays its save", () =>
  atTable(DESK, async (table) => {
    await table.export("arcs --mod arcs-leaders");
    assertSmallEnough(table);
    await table.begin("3");
    await table.assertAccessible();
    for (let choice = 0; (await table.gauge("Chapter").textContent()) === "1"; choice++) {
      const options = table.find("button.option");
      await table.click(options.nth((choice * 7) % (await options.count())));
    }
    await table.assertItFits();
    const story = await table.texts(".latest p");
    await table.click("Menu");
    await table.download("Download this game", "arcs.json");
    const told = table.fronde("replay arcs.json").replace(/\s+/g, " ");
    assert(story.length > 0 && told.includes(story.at(-1)));

    const power = await table.texts("#panels .number");
    await table.reload();
    assert.deepEqual(await table.texts("#panels .number"), power);
  }));

test("a campaign of every chapter is one file, and a mod goes only to its own chapter", () =>
  atTable(DESK, async (table) => {
    await table.export(`${CHAPTERS.join(" ")} --mod paris-hard-times --title Barricades`);
    assertSmallEnough(table);
    await table.see("h1", "Barricades");
    assert.equal(await table.count(".chapter .tile"), CHAPTERS.length);
    await table.assertAccessible();
    for (const [chapter, packs] of [
      ["paris-1830", "base street paris-1830 paris-hard-times"],
      ["vienna-1848", "base street vienna-1848"],
    ]) {
      await table.click(table.find(".chapter .tile").nth(CHAPTERS.indexOf(chapter)));
      await table.click("Start");
      await table.click("Begin");
      await table.click("Menu");
      const save = JSON.parse(await table.download("Download this game", "save.json"));
      assert.equal(save.packs.map(({ name }) => name).join(" "), packs);
      await table.menu("New game");
    }
  }));

test("the designer's tools and source lines are there only with --designer", () =>
  atTable(DESK, async (table) => {
    for (const [flags, expected] of [
      ["", 0],
      ["--designer", 1],
    ]) {
      await exportTown(table, "on phase_ends(p) where p == work { heat += 2 }", flags);
      if (!flags) {
        await table.begin();
        await table.endTurn();
      }
      await table.click(table.gauge("Heat"));
      await table.see("dialog.why .change", "0 → 2");
      assert.equal(Math.min(1, await table.count(".source")), expected);
      await table.press("Escape");
      await table.click("Menu");
      assert.equal(await table.find("dialog button", /Export as a test|^View/).count(), 2 * expected);
    }
  }));

test("a turn plays out by itself, and the page answers while the bot thinks", () =>
  atTable({ ...DESK, reducedMotion: "no-preference" }, async (table) => {
    await table.export("paris-1830");
    await table.begin("Hard");
    await table.choose("Sign the protest");
    await (await table.button("End the turn")).click();
    await table.see(".thinking");
    await table.see(".step.current", "10.");
  }));

test("content at the limits of nesting and of calls plays in a browser, whose stack cannot grow", () =>
  atTable(DESK, async (table) => {
    const nested = `${"(1 + ".repeat(48)}heat${")".repeat(48)}`;
    const chain = Array(990).fill("heat").join(" + ");
    const link = (_, n) => `effect f${n + 1}() { if heat < 50 { for d in districts { f${n}() } } }`;
    const calls = (length) => `effect f0() { heat += 1 }\n${Array.from({ length }, link).join("\n")}`;
    const blocks = `${"if heat < 99 { ".repeat(45)}heat += 1${" }".repeat(45)}`;
    const order = `order deep { requires: ${chain} >= 0; do { opinion += ${nested}; f85(); ${blocks} } }`;
    table.write("deeper.fronde", `${TOWN}\n${calls(101)}`);
    assert.throws(() => table.fronde("export deeper.fronde --out game.html"), /more than 100 calls/);
    await exportTown(table, `${calls(85)}\n${order}`);
    await table.begin();
    await table.choose("Deep");
    await table.endTurn();
    await table.click(table.gauge("Opinion"));
    await table.see("dialog.why .change", "Deep");
    assert.equal(await table.count(".banner"), 0);
  }));

test("after a crash, the engine starts again from the last choice", () =>
  atTable(DESK, async (table) => {
    await exportTown(table);
    await table.begin();
    await table.choose("Rise");
    await crash(table.page.workers()[0]);
    await table.click("End the turn");
    await table.see(".crash", "The game has broken down");
    await table.click("Continue");
    assert.deepEqual([await table.texts(".plan .order"), await table.count(".crash")], [["Rise"], 0]);
  }));

const STORY = `district square { }
faction army { side: law }
tag armed
tag elite
patch kind unit { luck: Percent = 0% }
template unit crowd { side: law; faction: army }
sheet unit "units.xlsx"
order rise { side: revolution; do { heat += 9 } }
order rest { side: revolution }
order parade { side: law; do { opinion = 43 } }
strategy drummer { name: "The Marshal"; on plan { give(us, parade()) } }
level first {
  turns: 2
  opponent: drummer
  objective plot { side: law; secret: true; judged: at_end; goal: heat < 90 }
  next: if winner == law { exile } else { triumph }
  hint one { text: "Rise."; until: heat > 0; only_orders: [rise]; on shown { point_at(rise); point_at(square) } }
  hint two { text: "Rest."; until: false; only_orders: [rise] }
}
level triumph { turns: 1 }
level exile { turns: 1 }`;

test("a tutorial points the way, the level's own opponent plays, and a defeat leads down its branch", () =>
  atTable(DESK, async (table) => {
    table.write("town/pack.toml", `[pack]\nname = "town"\nversion = "1.0.0"\n[dependencies]\nbase = "1"`);
    table.write("town/story.fronde", STORY);
    table.write("town/units.xlsx", readFileSync(`${PROJECT}/tests/sheets/units.xlsx`));
    await table.export("town");
    await table.see(".tile:has(:checked)", "The Marshal");
    await table.begin();
    await table.see("body", "Step 1 of 2");
    await table.see(".place.taught", "Square");
    assert.deepEqual([await table.count("button.option"), await table.count("button.option.taught")], [1, 1]);
    assert.doesNotMatch(await table.find("body").innerText(), /Plot/);
    await table.assertAccessible();
    await table.choose("Rise");
    await table.endTurn();
    assert.equal(await table.gauge("Opinion").textContent(), "43");
    await table.see("body", "Step 2 of 2");
    await table.click(/^Show the orders that this step leaves out/);
    await table.click("Ask for a hint");
    await table.see(".advice", "would choose");
    await table.choose("Rest");
    await table.endTurn();
    await table.see(".verdict");
    await table.see("body", "Plot");
    await table.click(/Exile/);
    await table.see("dialog", "Exile");
  }));

test("a hint brings out the order that a tutorial's step has left out", () =>
  atTable(DESK, async (table) => {
    const more = `order wait { side: revolution; do { heat += 1 } }
patch level first { hint one { text: "Wait."; until: false; only_orders: [wait] } }`;
    await exportTown(table, more);
    await table.begin();
    assert.equal(await table.count("button.option"), 1);
    await table.click("Ask for a hint");
    await table.see(".option.advised", "Rise");
  }));

test("a unit moves by two clicks, a hint is a whole order, and the menu has the rules", () =>
  atTable(DESK, async (table) => {
    const more = `district lane { borders: [square] }
faction reds { side: revolution }
unit scout { side: revolution; faction: reds; money: 9 }
level errand {
  turns: 1
  on start { spawn(scout, square) }
  objective there { side: revolution; goal: any(lane.units) }
}`;
    await exportTown(table, more);
    await table.begin("Errand");
    await table.click("Ask for a hint");
    await table.see(".advice", "Move (Scout, Lane)");
    await table.see(".option.advised", "Move");
    await table.click(table.place("Lane"));
    await table.see(".way", "Bring here: Scout");
    await table.click(table.find(".place .piece"));
    await table.see(".place.offered", "Lane");
    await table.click(table.place("Lane"));
    await table.see(".plan .order", /^Move.*Lane/);
    await table.menu("Rules");
    await table.see("dialog .common-rules", "Answering the news");
    await table.assertAccessible();
  }));
