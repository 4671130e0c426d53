// What several panes share.

/** @import { Project } from "../keeping/project.js" */
import { el } from "../../page/dom.js";
import { say } from "../words.js";

const PAUSE_MILLISECONDS = 500;

/**
 * Acts each time that the author has stopped typing.
 * @param {Project} project
 * @param {() => unknown} action
 */
export function afterEdits(project, action) {
  let timer = 0;
  project.listeners.add((changes) => {
    if (changes.size === 0) return;
    clearTimeout(timer);
    timer = setTimeout(action, PAUSE_MILLISECONDS);
  });
}

/**
 * Says that a result is of files which have changed since.
 * @param {Project} project
 */
export function outdatedNote(project) {
  const element = el("p", { class: "outdated", hidden: true }, say("outdated"));
  let [startedAt, hasResult] = [0, false];
  const update = () => (element.hidden = !hasResult || project.record.changedAt === startedAt);
  project.listeners.add(update);
  return {
    element,
    /** The work starts. */
    clear() {
      [startedAt, hasResult] = [project.record.changedAt, false];
      update();
    },
    /** Its result is shown. */
    watch() {
      hasResult = true;
      update();
    },
  };
}

/**
 * Shows a page that the engine has written, in an origin of its own, from which it can reach no project.
 * @param {string} title
 * @param {string} page
 */
export function sealedFrame(title, page) {
  // Without a base of its own, a link to one of its headings would load the Studio.
  return el("iframe", {
    title,
    sandbox: "allow-scripts",
    srcdoc: page.replace("<head>", '<head><base href="about:srcdoc">'),
  });
}
