// The manual in a pane, and the guide beside the editor, a step at a time.

/** @import { Token } from "marked" */
/** @import { Bench, Pane } from "../screens/workbench.js" */
import { button, el, fill, fold, select } from "../../page/dom.js";
import { attempt } from "../notices.js";
import { language, remember, remembered, say } from "../words.js";
import { drawMarkdown, readPage } from "./markdown.js";

const FOLDER = "docs/";
/** Those that an author has most use for. Links lead to the others. */
const PAGES = ["language", "base", "rules", "diagnostics", "mods", "page", "balance", "languages", "sharing", "studio"];
/** Those that are in `docs/fr` too. */
const IN_FRENCH = ["guide", "diagnostics"];

/** @param {string} name Gives the path of that page, in the Studio's language if it can be. */
export function pageAt(name) {
  return `${FOLDER}${language === "fr" && IN_FRENCH.includes(name) ? "fr/" : ""}${name}.md`;
}

/** @param {string} path Of a page. */
function languageOf(path) {
  return path.startsWith(`${FOLDER}fr/`) ? "fr" : "en";
}

/** @param {string} name Of a page. */
function titleOf(name) {
  const title = say(`manual-${name}`);
  return languageOf(pageAt(name)) === language ? title : say("manual-title-in-english", { title });
}

/**
 * @param {string} from The page that has the links.
 * @param {(address: string) => void} open
 */
function linksFrom(from, open) {
  const top = new URL(".", location.href).href;
  return (/** @type {string} */ target) => {
    const address = new URL(target, top + from).href;
    return address.startsWith(top + FOLDER) && /\.md(#|$)/.test(address) ? () => open(address.slice(top.length)) : null;
  };
}

/** @returns {Pane & {open: (address: string) => Promise<void>}} */
export function manualPane() {
  const pages = select(
    { "aria-label": say("manual-choice") },
    PAGES.map((name) => [pageAt(name), titleOf(name)]),
    null,
  );
  const text = el("div", { class: "prose", tabindex: 0 });
  const remark = el("p", "faint");

  /** @param {string} address */
  async function open(address) {
    const [linked = "", anchor] = address.split("#");
    // A code is the same anchor in both languages.
    const path = linked === `${FOLDER}diagnostics.md` ? pageAt("diagnostics") : linked;
    fill(
      text,
      drawMarkdown(
        await readPage(path),
        linksFrom(path, (next) => attempt(() => open(next))),
      ),
    );
    pages.value = path;
    text.lang = languageOf(path);
    fill(remark, text.lang !== language && text.lang === "en" && say("manual-in-english"));
    text.scrollTo(0, 0);
    text.querySelector(`[data-anchor="${CSS.escape(decodeURIComponent(anchor ?? ""))}"]`)?.scrollIntoView();
  }

  pages.addEventListener("change", () => attempt(() => open(pages.value)));
  const bar = el("div", "bar", pages, remark);
  return { element: el("div", "manual", bar, text), open, onShow: async () => text.firstChild ?? open(pages.value) };
}

/**
 * The guide follows the language of the files that it starts from, since it quotes them.
 * @param {Bench} bench
 * @param {(address: string) => void} openManual
 */
export async function guide({ project }, openManual) {
  const { files, record } = project;
  const isOfAStarter = files.has("chapitre.fronde") || (files.has("chapter.fronde") && files.has("tests.fronde"));
  const code = isOfAStarter ? (files.has("chapitre.fronde") ? "fr" : "en") : language;
  const path = code === "fr" ? `${FOLDER}fr/guide.md` : `${FOLDER}guide.md`;
  /** @type {Token[][]} */
  const steps = [];
  for (const token of await readPage(path)) {
    if (token.type === "heading" && token.depth === 2) steps.push([]);
    steps.at(-1)?.push(token);
  }
  const key = `fronde-studio-step ${record.id}`;
  const [text, count] = [el("div", { class: "prose", lang: code, tabindex: 0 }), el("span")];
  let at = 0;
  const earlier = button("guide-previous", {}, () => show(at - 1, true), say("guide-previous"));
  const later = button("guide-next", {}, () => show(at + 1, true), say("guide-next"));

  /**
   * @param {number} step
   * @param {boolean} isAskedFor
   */
  function show(step, isAskedFor) {
    at = Math.max(0, Math.min(steps.length - 1, step));
    remember(key, String(at));
    fill(
      text,
      !isOfAStarter && el("p", "reason", say("guide-is-for")),
      drawMarkdown(steps[at] ?? [], linksFrom(path, openManual)),
    );
    fill(count, `${at + 1} / ${steps.length}`);
    [earlier.disabled, later.disabled] = [at === 0, at === steps.length - 1];
    text.scrollTo(0, 0);
    if (isAskedFor) text.querySelector("h2")?.focus();
  }

  show(Number(remembered(key)) || 0, false);
  return fold(
    "guide",
    { class: "guide", open: isOfAStarter && (files.size === 3 || remembered(key) !== "0") },
    say("guide"),
    el("div", "step", text, el("div", "bar", earlier, count, later)),
  );
}
