// The page, for `fronde serve`, an exported game and the Studio alike. It knows no game: it draws the scene that a
// pack declares, and the choices that the engine offers. After each change to `session.js`, all is drawn again here.

/** @import { State } from "./types.js" */
import { start } from "./actions.js";
import { banners } from "./banners.js";
import { figures } from "./board/figures.js";
import { arrangeMap, drawMap } from "./board/map.js";
import { features, panels } from "./board/panels.js";
import { scenesShown } from "./board/picking.js";
import { openGames } from "./dialogs/games.js";
import { el, fill, focusedKey, focusFirst, keepingScroll, region } from "./dom.js";
import { studio } from "./engine/studio.js";
import { header } from "./header.js";
import { stepByKeys } from "./playback.js";
import { curtain } from "./screens/curtain.js";
import { titleScreen } from "./screens/title.js";
import { drawWith, session, show, smallScreen, wideScreen } from "./session.js";
import { announcement, side } from "./side/side.js";
import { ignoreSlips } from "./slips.js";
import { word } from "./words.js";

function buildFrame() {
  /** @type {(tag: "div" | "section", id: string) => HTMLElement} */
  const part = (tag, id) => el(tag, { id });
  const board = el("div", { id: "board" }, part("section", "gauges"), part("div", "map"), part("div", "features"));
  const table = el("div", { id: "table" }, part("section", "side"), board, part("section", "panels"));
  const announcer = el("p", { id: "announcer", class: "unseen", role: "status" });
  region("loading").replaceWith(
    el("header", { id: "header" }),
    el("main", {}, el("div", { id: "banners", "aria-live": "polite" }), table, part("div", "screen"), announcer),
  );
}

/** @param {string[]} focus The keys of what should have the focus, best first; with none, it stays where it is. */
function draw(focus) {
  const { lobby, state, curtain: awaited } = session;
  if (!lobby) return;
  if (document.getElementById("loading")) buildFrame();
  const focused = focusedKey();
  region("table").hidden = !state;
  region("screen").hidden = Boolean(state);

  keepingScroll(() => {
    fill(region("header"), header(lobby, state));
    fill(region("banners"), banners(lobby, state));
    fill(region("screen"), !state && (awaited ? curtain(awaited) : titleScreen(lobby)));
    if (state) drawTable(state);
    else for (const id of ["side", "gauges", "map", "features", "panels"]) fill(region(id));
  });
  const said = state ? announcement(state) : "";
  if (region("announcer").textContent !== said) fill(region("announcer"), said);

  // In the Studio, a game that moves must not take the focus from the editor.
  if (document.querySelector("dialog[open]") || (studio && !document.hasFocus())) return;
  if (focused || focus.length > 0) focusFirst([...focus, focused, "first"]);
}

/** @param {State} state */
function drawTable(state) {
  const { scene, before } = scenesShown(state);
  const hasPanelsBeside = wideScreen.matches || !scene.map;
  region("table").classList.toggle("mapless", !scene.map);
  region("table").classList.toggle("map-large", session.isMapLarge);
  region("panels").hidden = !hasPanelsBeside;
  for (const id of ["side", "gauges", "panels"]) region(id).setAttribute("aria-label", word(`region-${id}`));
  for (const id of ["gauges", "panels"]) region(id).setAttribute("data-scroll", `${id}/${state.id}`);
  for (const id of ["gauges", "panels"]) region(id).tabIndex = 0;

  fill(region("side"), side(state, hasPanelsBeside));
  fill(region("gauges"), figures("gauge", scene.gauges, before?.gauges));
  fill(region("features"), features(scene.panels, before?.panels));
  fill(region("panels"), hasPanelsBeside && panels(scene.panels, before?.panels));
  drawMap(state, scene, before);
}

/** @param {KeyboardEvent} event */
function leaveSelection(event) {
  if (event.key !== "Escape" || !session.selection || document.querySelector("dialog[open]")) return;
  show({ selection: null }, [session.selection.opener ?? "first"]);
}

drawWith(draw);
ignoreSlips();
addEventListener("resize", arrangeMap);
addEventListener("keydown", stepByKeys);
addEventListener("keydown", leaveSelection);
for (const size of [wideScreen, smallScreen]) size.addEventListener("change", () => draw([]));
start().then(
  (lobby) => lobby.has_returns && openGames(),
  (error) => {
    const loading = document.getElementById("loading");
    const status = loading?.querySelector("[role=status]");
    if (status) fill(status, loading?.dataset.failure, el("small", {}, error instanceof Error ? error.message : ""));
  },
);
