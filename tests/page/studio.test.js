// Writes in the Studio as an author would.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { atBench } from "./bench.js";
import { PROJECT } from "./table.js";

const HOSTILE_PICTURE = `<svg xmlns="http://www.w3.org/2000/svg" onload="console.error('ran')" viewBox="0 0 9 9"/>`;
const PICTURE = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="9"/></svg>`;

async function simulate(bench, button = "Let them play") {
  await bench.click(button);
  await bench.report("balance").locator("h1").waitFor();
  return bench.report("balance").textContent();
}

test("a chapter is started, mended, played, tested, balanced, reloaded, downloaded and exported", () =>
  atBench(async (bench) => {
    await bench.assertAccessible();
    await bench.start();
    await bench.replace("faction: weavers", "faction: wevers");
    assert.equal(await bench.checked(), "1 error, 0 warnings");
    await bench.see(".cm-lintRange-error", "wevers");
    await bench.assertAccessible();
    await bench.click("Change to “weavers”");
    assert.equal(await bench.checked(), "No problems");

    await bench.inTheGame(async () => {
      await bench.choose("Strike");
      await bench.endTurn();
      await bench.click(bench.gauge("Opinion"));
      await bench.click(bench.find("dialog.why .source:has-text('opinion += 5') button"));
    });
    assert.match(await bench.page.evaluate(() => String(getSelection())), /opinion \+= 5/);
    await bench.replace("opinion += 5", "opinion += 8");
    await bench.inTheGame(() => bench.see(".replay ins", "58"));
    assert(await bench.find(".cm-content").evaluate((content) => content === document.activeElement));

    await bench.tab("Tests");
    await bench.click("Run the tests");
    await bench.see(".tests .summary", "2 passed, 1 failed");
    await bench.see(".cm-activeLine", "expect opinion == 55");
    await bench.replace("== 55", "== 58");
    await bench.see(".tests .outdated");
    await bench.click("Run the tests");
    await bench.see(".tests .summary", "3 passed, 0 failed");
    await bench.assertAccessible();

    await bench.tab("Balance");
    await bench.screen.getByLabel("Games").fill("1000000");
    await (await bench.button("Let them play")).click();
    await bench.page.waitForFunction(() => document.querySelector("progress").value > 0);
    await bench.click("Stop");
    await bench.screen.getByLabel("Games").fill("21");
    const report = await simulate(bench);

    await bench.reload();
    await bench.see("#keeping", "Never downloaded");
    assert.match(await bench.text(), /== 58/);
    await bench.inTheGame(async () => assert.equal(await bench.gauge("Opinion").textContent(), "58"));
    await bench.download("Download a zip", "town.zip");
    await bench.see("#keeping", /Downloaded/);
    bench.fronde("check town.zip --deny-warnings");
    const { win_rates } = JSON.parse(bench.fronde("sim town.zip --games 21 --bots greedy --format json"));
    assert(report.includes(`${win_rates.law.rate.toFixed(1)}% (${win_rates.law.low.toFixed(1)}`));

    await bench.ask("Export the game");
    const exported = await bench.download("Download", "game.html");
    bench.fronde("export town.zip --out by-command.html");
    assert(exported === bench.read("by-command.html"));
    await bench.open("game.html");
    await bench.begin();
    await bench.choose("Strike");
    await bench.endTurn();
    assert.equal(await bench.gauge("Opinion").textContent(), "58");
  }));

test("a sheet is edited as a grid, with each mistake on its cell", () =>
  atBench(async (bench) => {
    await bench.start();
    await bench.replace(null, `\nsheet unit "troops.csv"\n`);
    await bench.newFile("troops.csv");
    await bench.cell("A1").focus();
    for (const word of ["id", "like", "money"]) {
      await bench.page.keyboard.press("Control+a");
      await bench.page.keyboard.type(word);
      await bench.press("Tab");
    }
    await bench.see(`.grid [aria-label="D1"]:focus`);
    await bench.press("Control+z");
    await bench.page.waitForFunction(() => document.querySelector(`[aria-label="C1"]`).value === "");
    await bench.paste(bench.cell("A1"), 'id\tname\tlike\tmoney\r\nlancer\t"<b>A ""lance"",\tb"\tgendarme\t1/2/26\r\n');
    await bench.see(`.grid .error[aria-label="D2"]`);
    assert.equal(await bench.cell("B2").inputValue(), '<b>A "lance",\tb');
    await bench.show("chapter.fronde");
    await bench.click(bench.find("#problems button", "row 2, column D"));
    await bench.see(".grid .note", "made a date");
    await bench.assertAccessible();
    await bench.type("D2", "1 200");
    await bench.see("#problems h3", "No problems");
    await bench.download("Download a zip", "town.zip");
    assert.match(bench.fronde("ir town.zip lancer"), /money: 1200/);
  }));

/** Makes the edits that the step in sight asks for, by its own sentences. */
async function followTheStep(bench) {
  const parts = await bench.page.$$eval(".guide .prose > p", (paragraphs) =>
    paragraphs.map((paragraph) => ({
      prose: [...paragraph.childNodes]
        .map(({ nodeName, textContent }) => (nodeName === "CODE" ? `\`${textContent}\`` : textContent))
        .join("")
        .replace(/\s+/g, " "),
      block: paragraph.nextElementSibling?.querySelector("pre")?.textContent,
      buttons: [...paragraph.querySelectorAll("strong")].map((name) => name.textContent),
    })),
  );
  for (const { prose, block, buttons } of parts) {
    if (/Translate|Traduire/.test(buttons[1] ?? "")) {
      await bench.click(buttons[0]);
      await bench.ask(buttons[1]);
      await bench.click(buttons[2]);
    }
    if (["Tidy", "Ranger"].includes(buttons[0])) await bench.click(buttons[0]);
    if (["New file", "Nouveau fichier"].includes(buttons[0])) {
      await bench.newFile(prose.match(/`([^`]+)`/)[1], buttons[0]);
      await bench.paste(bench.cell("A1"), block);
      await bench.see(`.grid [aria-label="D3"]`);
    }
    const [, file, from, to] = prose.match(/`([^`]+)`, (?:change|remplacez) `([^`]+)` (?:to|par) `([^`]+)`/) ?? [];
    const [, where, target] = prose.match(/(the end of|la fin de|everything in) `([^`]+)`(?: with this)? ?:$/) ?? [];
    if (file ?? target) await bench.show(file ?? target);
    if (file) await bench.replace(from, to);
    if (target) await bench.replace(where === "everything in" ? await bench.text() : null, `\n${block}\n`);
  }
}

for (const [locale, words] of Object.entries({
  "en-GB": ["New chapter", "Create", "Next", "Balance", "Let them play", "Rulebook", "Download a zip"],
  "fr-FR": ["Nouveau chapitre", "Créer", "Suivant", "Équilibre", "Les faire jouer", "Livret", "Télécharger un zip"],
})) {
  test(`in ${locale}, the guide beside the editor leads to a tested, tidy and balanced chapter`, () =>
    atBench(
      async (bench) => {
        const [way, create, next, balance, play, rulebook, zip] = words;
        const followUpTo = async (title) => {
          while (
            !title.test(await bench.find(".guide").innerText()) &&
            (await (await bench.button(next)).isEnabled())
          ) {
            await followTheStep(bench);
            await bench.click(next);
          }
        };
        await bench.start(way, null, create);
        await followUpTo(/template unit/);
        await bench.tab(balance);
        await bench.find(".form input[max='1000000']").first().fill("2");
        const reportOn = async (mode) => {
          await bench.find(".form select").first().selectOption(mode);
          return simulate(bench, play);
        };
        assert.match(await reportOn("sweep"), locale === "en-GB" ? /Sweep of law_purse/ : /Balayage de caisse/);
        assert.match(await reportOn("probe"), /strategy law_exploit_1/);
        assert.match(await reportOn("tune"), locale === "en-GB" ? /fresh games/ : /nouvelles parties/);
        assert.match(
          await reportOn("gates"),
          locale === "en-GB"
            ? /ok\s*revolution wins 35% to 65%\s*52%/
            : /revolution gagne de 35\s% à 65\s% des parties\s*52\s?%/,
        );
        await bench.tab(rulebook);
        await bench
          .report("rulebook")
          .getByRole("searchbox")
          .fill(locale === "en-GB" ? "bread" : "pain");
        await bench.report("rulebook").locator("[hidden]").first().waitFor({ state: "attached" });
        await followUpTo(/no such step/);
        await bench.download(zip, "town.zip");
        assert.match(bench.fronde("sheet town.zip unit"), /lancer|lancier/);
        assert.match(bench.fronde("test town.zip"), /5 passed, 0 failed/);
        assert.match(
          bench.fronde(`doc town.zip --format markdown --lang ${locale === "en-GB" ? "fr" : "en"}`),
          locale === "en-GB" ? /Douane|péniche/ : /A River Town/,
        );
      },
      { locale },
    ));
}

test("the French Studio has its errors, hovers and manual in French, and follows a switch to English", () =>
  atBench(
    async (bench) => {
      await bench.start("Nouveau chapitre", null, "Créer");
      await bench.replace("faction: tisserands", "faction: tiserands");
      await bench.see("#problems .problem", /conseil\s: vouliez-vous dire `tisserands`/);
      await bench.find(".cm-line", "unit gréviste").hover({ position: { x: 70, y: 8 } });
      await bench.see(".cm-tooltip .note", "quand le pack n'a aucune erreur");
      await bench.click("Expliquer");
      await bench.see(".manual .prose[lang=fr] [data-anchor=unknown-name]");
      await bench.find(".manual select").selectOption({ label: "Le langage (en anglais)" });
      await bench.see(".manual .faint", "Cette page n'existe qu'en anglais.");
      await bench.find("header select").selectOption("en");
      await bench.see("#problems .problem", "hint: did you mean `tisserands`?");
    },
    { locale: "fr-FR" },
  ));

test("the editor completes, explains, renames and goes into a bundled pack, by keyboard", () =>
  atBench(async (bench) => {
    await bench.start();
    await bench.replace("unrest += 10", "unr");
    await bench.page.keyboard.type("e");
    await bench.see(".cm-tooltip-autocomplete [aria-selected]", "unrest");
    await bench.page.waitForTimeout(100);
    await bench.page.keyboard.press("Enter");
    await bench.page.keyboard.type(" += 11");
    assert.match(await bench.text(), /here\.unrest \+= 11/);

    await bench.select("strength: 2");
    await bench.page.keyboard.press("End");
    await bench.page.keyboard.type("\nhidden: false", { delay: 120 });
    await bench.page.waitForTimeout(400);
    await bench.page.keyboard.type("\nupkeep: 1");
    assert.match(await bench.text(), /\n {2}hidden: false\n {2}upkeep: 1\n/);

    await bench.replace("unit striker", "## <img src=x> Loud.\nunit striker");
    await bench.find(".cm-line", "unit striker").hover({ position: { x: 70, y: 8 } });
    await bench.see(".cm-tooltip .note", "<img src=x> Loud.");

    await bench.select("striker");
    await bench.page.keyboard.press("F2");
    await bench.see("dialog.question");
    await bench.page.keyboard.type("picket");
    await bench.press("Enter");
    await bench.show("tests.fronde");
    assert.match(await bench.text(), /spawn\(picket, hill\)/);
    assert.equal(await bench.checked(), "No problems");

    await bench.select("spawn");
    await bench.press("F12");
    await bench.see("#editor h2", /^base\/.*read only/);
    await bench.page.keyboard.type("x");
    await bench.see(".cm-activeLine", "effect spawn");
    await bench.tabTo("Game");
    await bench.press("ArrowRight");
    await bench.tabTo("Run the tests");
    await bench.press("Enter");
    await bench.see(".tests .summary", "3 passed");
  }));

test("a dragged district gets its x and y, in its definition or in a mod's patch", () =>
  atBench(async (bench) => {
    const drag = (name) =>
      bench.inTheGame(async () => {
        await bench.place(name).hover();
        const { x, y } = await bench.place(name).boundingBox();
        await bench.page.mouse.down();
        await bench.page.mouse.move(x + 20, y + 60, { steps: 3 });
        await bench.page.mouse.up();
      });
    await bench.start();
    await drag("The Market");
    await bench.see(".cm-line", /district market .*; x: \d+; y: \d+ }/);
    assert.equal((await bench.text()).match(/; x: /g).length, 3);

    await bench.go("");
    await bench.start("New mod", "paris-1789");
    const [, x, y] = bench.fronde("ir paris-1789 halles").match(/ x: (\d+)[^]* y: (\d+)/);
    await bench.inTheGame(() => bench.find(".place .name", "The Halles").press("Alt+ArrowDown"));
    await bench.see(".cm-line", `patch district halles { x: ${x}; y: ${Number(y) + 4} }`);
    assert.equal(await bench.checked(), "No problems");
  }));

test("a dropped picture joins the project, and one with a script runs none and is not exported", () =>
  atBench(async (bench) => {
    await bench.start();
    await bench.drop("flag.svg", HOSTILE_PICTURE);
    await bench.see(".preview code", 'picture: "art/flag.svg"');
    await bench.show("chapter.fronde");
    await bench.replace("unit striker {", 'unit striker {\n  picture: "art/flag.svg"');
    await bench.ask("Export the game");
    await bench.click("Download");
    await bench.see("#notices .bad", "art/flag.svg");

    await bench.drop("other.svg", PICTURE);
    await bench.show("chapter.fronde");
    await bench.replace("flag.svg", "other.svg");
    await bench.inTheGame(() => bench.see(".token img"));
  }));

test("a copy of a bundled pack has its own name, and passes the tests of the pack inside it", () =>
  atBench(async (bench) => {
    await bench.start("Copy a bundled pack", "arcs-leaders");
    assert.deepEqual([await bench.checked(), await bench.texts("h1")], ["No problems", ["my-copy"]]);
    await bench.tab("Tests");
    await bench.click("Run the tests");
    await bench.see(".tests .summary", /^\d\d+ passed, 0 failed/);
  }));

test("every word that the Studio says is in both its languages", () => {
  const folder = join(PROJECT, "src/shell/studio");
  const read = (name) => readFileSync(join(folder, name), "utf8");
  const [english, french] = ["en.ftl", "fr.ftl"].map((name) =>
    read(name)
      .split(/^(?=\w)/m)
      .map((message) => `${message.split(" ")[0]} ${[...new Set(message.match(/\$\w+/g))].sort()}`),
  );
  assert.deepEqual(french, english);
  const scripts = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".js"));
  const used = scripts.flatMap((name) =>
    [...read(name).matchAll(/\b(?:say|actionButton|item|way)\("([\w-]+)"/g)].map(([, key]) => key),
  );
  assert(used.length > 100);
  assert.deepEqual(
    used.filter((key) => !english.some((message) => message.startsWith(`${key} `))),
    [],
  );
});
