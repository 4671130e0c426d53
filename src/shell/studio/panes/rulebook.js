// The project's rulebook, written afresh each time that it is looked at after a change.

/** @import { Bench, Pane } from "../screens/workbench.js" */
import { button, download, el, fill, select } from "../../page/dom.js";
import { ownName } from "../../page/words.js";
import { actionButton, attempt, inWords } from "../notices.js";
import { language, say } from "../words.js";
import { outdatedNote, sealedFrame } from "./parts.js";

/**
 * @param {Bench} bench
 * @returns {Pane}
 */
export function rulebookPane({ project, engine }) {
  const [languages, book, outdated] = [
    el("select", { "aria-label": say("rulebook-language") }),
    el("div", "report"),
    outdatedNote(project),
  ];
  let page = "";
  const keep = button(
    "keep-rulebook",
    {},
    () => download(`${project.record.name}-${languages.value}.html`, page),
    say("download"),
  );

  async function write() {
    [page, keep.hidden] = ["", true];
    outdated.clear();
    fill(book, el("p", "waiting", say("running")));
    try {
      const facts = await engine.run("describe");
      const chosen = [languages.value, language].find((code) => facts.languages.includes(code)) ?? facts.own_language;
      fill(languages, [
        ...select(
          {},
          facts.languages.map((code) => [code, ownName(code)]),
          chosen,
        ).options,
      ]);
      languages.value = chosen;
      page = await engine.run("rulebook", { language: chosen });
      fill(book, sealedFrame(say("rulebook"), page));
      keep.hidden = false;
      outdated.watch();
    } catch (error) {
      fill(book, el("p", "waiting", inWords(error)));
    }
  }

  languages.addEventListener("change", () => attempt(write));
  return {
    element: el(
      "div",
      "rulebook",
      el("div", "bar", actionButton("refresh", write), languages, keep),
      outdated.element,
      book,
    ),
    onShow: () => (page && outdated.element.hidden ? Promise.resolve() : write()),
  };
}
