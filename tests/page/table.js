// Sets a table for one test: a folder, the `fronde` command, and a page in Chromium, served or exported.
//
// Whatever the test does, it fails if the page logs an error or asks the network for anything.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { after, before } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";

export const PROJECT = fileURLToPath(new URL("../..", import.meta.url));
const FRONDE = process.env.FRONDE ?? join(PROJECT, "target/debug/fronde");
const PATIENCE_MILLISECONDS = 30_000;
/** Two taps that are closer in time than this are a double tap. */
const BETWEEN_TAPS_MILLISECONDS = 320;

const yearOf = (pack) => Number(pack.match(/-(\d+)$/)?.[1]);
/** The chapters of the campaign, earliest first: the bundled packs whose names end in a year. */
export const CHAPTERS = readdirSync(join(PROJECT, "content"))
  .filter(yearOf)
  .sort((one, other) => yearOf(one) - yearOf(other));
assert(CHAPTERS.length >= 8, `a chapter is missing from ${CHAPTERS}`);

export const DESK = { viewport: { width: 1366, height: 768 } };
export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };
export const PHONE_ON_ITS_SIDE = { ...PHONE, viewport: { width: 844, height: 390 } };
export const END_OR_LEAVE = /^(On to turn|See the result)/;

let browser;
before(async () => {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = folders.flatMap((folder) => [join(folder, "chromium"), join(folder, "chromium-browser")]);
  const executablePath = process.env.CHROMIUM ?? candidates.find(existsSync);
  assert(executablePath, "put chromium on PATH, or name it in $CHROMIUM");
  browser = await chromium.launch({ executablePath });
});
after(() => browser?.close());

/** Runs `play` at a table with nothing on it yet, and clears up after it. */
export async function atTable(options, play, Sort = Table) {
  const context = await browser.newContext({ locale: "en-GB", reducedMotion: "reduce", ...options });
  const table = new Sort(context, options);
  try {
    await table.newTab();
    await play(table);
    assert.deepEqual(table.faults, []);
  } finally {
    await context.close();
    table.server?.kill();
    rmSync(table.folder, { recursive: true });
  }
}

/** Makes the engine in a worker crash at its next reply. */
export function crash(worker) {
  return worker.evaluate(() => {
    TextDecoder.prototype.decode = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
}

export class Table {
  folder = mkdtempSync(join(tmpdir(), "fronde-page-"));
  faults = [];
  /** The address of everything that the page has asked for. */
  requests = [];

  constructor(context, options) {
    Object.assign(this, { context, isTouch: options.hasTouch });
  }

  async newTab() {
    const page = await this.context.newPage();
    page.setDefaultTimeout(PATIENCE_MILLISECONDS);
    page.on("pageerror", (error) => this.faults.push(error.stack));
    page.on("console", (message) => {
      const isExpected = this.expectsRefusals && message.text().startsWith("Failed to load resource");
      if (message.type() === "error" && !isExpected) this.faults.push(message.text());
    });
    page.on("request", (request) => this.requests.push(new URL(request.url())));
    await page.route(/^https?:/, (route) => {
      if (new URL(route.request().url()).origin === this.origin) return route.continue();
      this.faults.push(`a request to ${route.request().url()}`);
      return route.abort();
    });
    /** `screen` is what shows the game: the page, or a frame in it. */
    Object.assign(this, { page, screen: page });
  }

  // ---- Files and commands ----

  copy(pack) {
    cpSync(join(PROJECT, "content", pack), join(this.folder, pack), { recursive: true });
  }

  write(file, text) {
    const [path, draft] = [join(this.folder, file), join(this.folder, "draft")];
    mkdirSync(dirname(path), { recursive: true });
    // In one step, so that the server never reads half of it.
    writeFileSync(draft, text);
    renameSync(draft, path);
  }

  read(file) {
    return readFileSync(join(this.folder, file), "utf8");
  }

  edit(file, from, to) {
    assert(this.read(file).includes(from), `${file} no longer has "${from}"`);
    this.write(file, this.read(file).replace(from, to));
  }

  /** Runs a command that must succeed, and gives what it prints. */
  fronde(command) {
    const ran = spawnSync(FRONDE, command.split(" "), { cwd: this.folder, encoding: "utf8", maxBuffer: 1 << 26 });
    assert.equal(ran.status, 0, `fronde ${command}\n${ran.stdout}${ran.stderr}`);
    return ran.stdout;
  }

  async startServer(flags, port = 0) {
    const command = `serve ${flags} --port ${port} --seed 1 --bots random`.split(" ");
    this.server = spawn(FRONDE, command, { cwd: this.folder, stdio: ["ignore", "pipe", "inherit"] });
    for await (const line of createInterface(this.server.stdout)) {
      this.origin = line.match(/http:\/\/127\.0\.0\.1:\d+/)?.[0];
      if (this.origin) return;
    }
    throw new Error("the server stopped without giving its address");
  }

  async stopServer() {
    this.expectsRefusals = true;
    this.server.kill();
    await once(this.server, "exit");
  }

  async serve(flags) {
    await this.startServer(flags);
    await this.page.goto(this.origin);
    await this.settle();
  }

  /** Exports a game, and opens the file with the network off. */
  async export(flags) {
    this.fronde(`export ${flags} --out game.html`);
    await this.open("game.html");
  }

  async open(file) {
    await this.context.setOffline(true);
    await this.page.goto(pathToFileURL(join(this.folder, file)).href);
    this.screen = this.page.frames().at(-1);
    await this.settle();
  }

  async reload() {
    await this.page.reload();
    this.screen = this.page.frames().at(-1);
    await this.settle();
  }

  /** Keeps what a click downloads, under this name. */
  async download(target, file) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.click(target)]);
    await download.saveAs(join(this.folder, file));
    return this.read(file);
  }

  async upload(file) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.click("Open a file…")]);
    await chooser.setFiles(join(this.folder, file));
  }

  // ---- Playing ----

  /** Waits until the page has drawn the answer to what it was last asked, and the bots have played. */
  settle() {
    return this.screen.waitForFunction(() => document.body?.dataset.busy === "false");
  }

  find(selector, hasText) {
    return this.screen.locator(selector, { hasText });
  }

  /** The button of this name, in the dialog on top if one is open. */
  async button(name) {
    const within = (await this.count("dialog[open]")) > 0 ? this.find("dialog[open]").last() : this.screen;
    return within.getByRole("button", { name, exact: true }).first();
  }

  /** Clicks or taps the button of this name, or what a locator finds. */
  async click(target) {
    const found = typeof target === "string" || target instanceof RegExp ? await this.button(target) : target.first();
    if (this.isTouch) await this.page.waitForTimeout(BETWEEN_TAPS_MILLISECONDS);
    await (this.isTouch ? found.tap() : found.click());
    await this.settle();
  }

  option(label) {
    return this.screen.locator("button.option", { has: this.screen.getByText(label, { exact: true }) });
  }

  /** Takes the options with these labels. */
  async choose(...labels) {
    for (const label of labels) await this.click(this.option(label));
  }

  async menu(item) {
    await this.click("Menu");
    await this.click(item);
  }

  /** From the title screen, past the briefing. */
  async begin(...tiles) {
    for (const tile of tiles) await this.click(this.find(".tile", tile));
    await this.click(this.find(".setup .more summary"));
    await this.screen.getByLabel("Seed").fill("1");
    await this.click("Start");
    await this.click("Begin");
  }

  /** Answers each question with its first option, and ends the turn. */
  async endTurn() {
    while ((await this.count(".end-turn.primary")) === 0) await this.click(this.find("button.option"));
    await this.click("End the turn");
    await this.click(END_OR_LEAVE);
  }

  async press(key) {
    await this.page.keyboard.press(key);
    await this.settle();
  }

  /** Presses Tab until the focus is on something with this text. */
  async tabTo(text) {
    for (let presses = 0; presses < 200; presses++) {
      if ((await this.focused()).includes(text)) return;
      await this.page.keyboard.press("Tab");
    }
    assert.fail(`Tab never reaches "${text}"`);
  }

  // ---- Looking ----

  /** The name of the control that has the focus. */
  focused() {
    return this.screen.evaluate(() => {
      const element = document.activeElement;
      return element.matches("button, summary") ? (element.getAttribute("aria-label") ?? element.textContent) : "";
    });
  }

  /** Waits for something that matches the selector and has this text. */
  see(selector, hasText) {
    return this.find(selector, hasText).first().waitFor();
  }

  count(selector) {
    return this.find(selector).count();
  }

  texts(selector) {
    return this.find(selector).allTextContents();
  }

  async height(selector) {
    return (await this.find(selector).first().boundingBox()).height;
  }

  place(name) {
    return this.find(".place .name", name);
  }

  gauge(label) {
    return this.find("#gauges .figure", label).locator(".number");
  }

  async assertItFits() {
    const boxes = await this.screen.$$eval(".place", (all) => all.map((box) => box.getBoundingClientRect().toJSON()));
    const touch = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    assert(boxes.length > 0 && !boxes.some((one) => boxes.some((other) => touch(one, other))), "places overlap");
    assert(await this.screen.evaluate(() => document.body.scrollWidth <= innerWidth), "the page is too wide");
  }

  async assertAccessible() {
    await this.screen.evaluate(axe.source);
    // To read imported style sheets, axe would copy them into the page, which the server's policy forbids.
    const { violations } = await this.screen.evaluate(() => window.axe.run({ preload: location.protocol === "file:" }));
    assert.deepEqual(
      violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 160)}`)),
      [],
    );
  }
}
