// Sets a bench for one test: the Studio from `target/web`, under a sub-path of a plain static host.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { atTable, DESK, PROJECT, Table } from "./table.js";

const PATH = "/someone/their studio/";
/** Like many hosts, it does not know WebAssembly. */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

export function atBench(work, options = {}) {
  return atTable({ ...DESK, ...options }, (bench) => bench.host().then(() => work(bench)), Bench);
}

/** `screen` is the Studio, unless `inTheGame` has made it the game's frame. */
class Bench extends Table {
  async host() {
    const server = createServer(async (request, response) => {
      const path = decodeURIComponent(new URL(request.url, this.origin).pathname);
      const name = path.startsWith(PATH) ? path.slice(PATH.length) || "index.html" : "nothing";
      const bytes = await readFile(join(PROJECT, "target/web", name)).catch(() => null);
      response.writeHead(bytes ? 200 : 404, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" });
      response.end(bytes);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    this.server = { kill: () => server.close().closeAllConnections() };
    this.origin = `http://127.0.0.1:${server.address().port}`;
    await this.go("");
  }

  async go(fragment) {
    await this.page.goto("about:blank");
    await this.page.goto(new URL(PATH + fragment, this.origin).href);
    await this.see("h1");
  }

  async reload() {
    await this.page.reload();
    await this.see("h1");
    await this.settle();
  }

  /** For a click that opens a question, which keeps the Studio busy until it is answered. */
  async ask(name) {
    await (await this.button(name)).click();
    await this.see("dialog.question");
  }

  async start(way = "New chapter", pack = null, create = "Create") {
    await this.ask(way);
    if (pack) await this.find("dialog select").first().selectOption(pack);
    await this.click(create);
    await this.checked();
  }

  async openFile(file) {
    const [chooser] = await Promise.all([
      this.page.waitForEvent("filechooser"),
      (await this.button("Open a file")).click(),
    ]);
    await chooser.setFiles(file.startsWith("/") ? file : join(this.folder, file));
    await this.settle();
  }

  /** Gives what the list of problems says at its top, once it is up to date. */
  async checked() {
    await this.see("#problems[data-checked=true]");
    return this.find("#problems h3").textContent();
  }

  async show(path) {
    if ((await this.find("#editor h2").textContent()) !== path) await this.click(this.find(`[data-path="${path}"]`));
  }

  /** All of the editor's text, of which it draws only what is in sight. */
  text() {
    return this.find(".cm-content").evaluate((content) => content.cmTile.view.state.doc.toString());
  }

  /** Selects the first of some text, or with none goes to the end. */
  async select(text) {
    const whole = await this.text();
    const anchor = text === null ? whole.length : whole.indexOf(text);
    assert(anchor >= 0, `"${text}" is not in:\n${whole}`);
    const selection = { anchor, head: anchor + (text?.length ?? 0) };
    await this.find(".cm-content").evaluate((content, where) => {
      content.cmTile.view.dispatch({ selection: where, scrollIntoView: true });
      content.cmTile.view.focus();
    }, selection);
  }

  /** Pastes over it. */
  async replace(from, to) {
    await this.select(from);
    await this.paste(this.find(".cm-content"), to);
  }

  paste(where, pasted) {
    return where.evaluate((element, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    }, pasted);
  }

  async newFile(path, name = "New file") {
    await this.ask(name);
    await this.find("dialog input").fill(path);
    await this.click("OK");
  }

  cell(name) {
    return this.find(`.grid [aria-label="${name}"]`);
  }

  /** Types in a cell of the grid, such as `B2`. */
  async type(name, text) {
    await this.cell(name).fill(text);
    await this.press("Enter");
  }

  async tab(name) {
    await this.click(this.screen.getByRole("tab", { name }));
  }

  async inTheGame(work) {
    this.screen = await (await this.find(".game[aria-busy=false] iframe").elementHandle()).contentFrame();
    await this.see(".place");
    await this.settle();
    await work();
    this.screen = this.page;
  }

  report(pane) {
    return this.page.frameLocator(`.${pane} iframe`).locator("body");
  }

  async drop(name, text) {
    const dataTransfer = await this.page.evaluateHandle(
      ([file, contents]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([contents], file));
        return transfer;
      },
      [name, text],
    );
    await this.page.dispatchEvent("#editor", "drop", { dataTransfer });
    await this.settle();
  }
}
