// Runs the project's tests, and leads to the line of each failure.

/** @import { Bench, Pane } from "../screens/workbench.js" */
import { button, el, fill } from "../../page/dom.js";
import { capital } from "../../page/words.js";
import { shownName } from "../engine/paths.js";
import { actionButton } from "../notices.js";
import { say } from "../words.js";
import { outdatedNote } from "./parts.js";

/**
 * @param {Bench} bench
 * @returns {Pane}
 */
export function testsPane({ project, editor, engine }) {
  const [summary, list, outdated] = [
    el("p", { role: "status", class: "summary" }),
    el("ul", "results"),
    outdatedNote(project),
  ];

  /** @param {import("../engine/engine.js").Results["test"][number]} result */
  function row({ title, file, line, failure }) {
    const [where, at] = [failure?.file ?? file, failure?.line ?? line];
    const go = () => editor.showLine(where, at);
    const sign = el(
      "span",
      { role: "img", "aria-label": say(failure ? "test-failed" : "test-passed") },
      failure ? "✗" : "✓",
    );
    const why =
      failure && el("span", "why", el("span", "place", `${shownName(where)}:${at}`), " ", capital(failure.message));
    return el("li", failure ? "failed" : "passed", button(`test/${file}/${line}`, {}, go, sign, " ", title, why));
  }

  async function run() {
    outdated.clear();
    fill(list);
    fill(summary, say("running"));
    const results = await engine.run("test").finally(() => fill(summary));
    const failed = results.filter(({ failure }) => failure);
    fill(
      summary,
      results.length > 0
        ? say("test-count", { passed: results.length - failed.length, failed: failed.length })
        : say("no-test"),
    );
    fill(list, [...failed, ...results.filter(({ failure }) => !failure)].map(row));
    outdated.watch();
    const first = failed[0]?.failure;
    if (first?.file && first.line) await editor.showLine(first.file, first.line);
  }

  const bar = el("div", "bar", actionButton("run-tests", run, { class: "primary" }), summary);
  return { element: el("div", "tests", bar, outdated.element, list) };
}
