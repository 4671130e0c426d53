// The Studio. Its address says which screen it shows, and going to another loads the page afresh, which ends every
// worker of the project that was open.

import { el } from "../page/dom.js";
import { Project } from "./keeping/project.js";
import { attempt, notices, notify } from "./notices.js";
import { acceptDrops } from "./screens/frame.js";
import { offerLink, openHome, PROJECT_START } from "./screens/home.js";
import { LINK_START } from "./screens/sharing.js";
import { openWorkbench } from "./screens/workbench.js";
import { say } from "./words.js";

async function start() {
  const { hash, protocol } = location;
  document.body.append(el("p", "waiting", say(protocol === "file:" ? "needs-a-host" : "starting")), notices);
  if (protocol === "file:") return;
  const project =
    hash.startsWith(PROJECT_START) && (await Project.open(hash.slice(PROJECT_START.length)).catch(() => null));
  if (project) return openWorkbench(project);
  await openHome();
  if (project === null) notify(say("project-gone"), "bad");
  if (hash.startsWith(LINK_START)) await offerLink(hash);
}

acceptDrops(window);
addEventListener("hashchange", () => location.reload());
// Every change is stored already, and the browser would offer to save the page.
addEventListener("keydown", (event) => (event.ctrlKey || event.metaKey) && event.key === "s" && event.preventDefault());
attempt(start);
// Browsers allow it only over HTTPS, or on this machine. Without it, the Studio needs its host each time that it opens.
navigator.serviceWorker?.register("offline.js").catch(() => {});
