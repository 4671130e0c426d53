// The playtest page. It knows no game: it draws the scene that a pack declares, and the choices that the server offers.
//
// `session.js` holds what is known and changes it; after each change, everything is drawn again from here.

/** @import { State } from "./types.js" */
import { banners } from "./banners.js";
import { curtain } from "./curtain.js";
import { fill, focusedKey, focusFirst, keepingScroll, region } from "./dom.js";
import { gauges } from "./figures.js";
import { header } from "./header.js";
import { arrangeMap, drawMap } from "./map.js";
import { panels } from "./panels.js";
import { session, start } from "./session.js";
import { side } from "./side.js";

/** @param {string[]} focus The keys of what should have the focus, best first; with none, it stays where it is. */
function draw(focus) {
  const { state, curtain: awaited } = session;
  const focused = focusedKey();
  const isHidden = !state || awaited !== null;
  region("table").hidden = isHidden;
  region("curtain").hidden = !awaited;

  keepingScroll(() => {
    fill(region("header"), !isHidden && header(state));
    fill(region("banners"), banners(isHidden ? null : state));
    fill(region("curtain"), awaited && curtain(awaited));
    if (isHidden) for (const id of ["side", "gauges", "map", "panels"]) fill(region(id));
    else drawTable(state);
  });

  if (document.querySelector("dialog[open]")) return;
  if (focused || focus.length > 0) focusFirst([...focus, focused, "first"]);
}

/** @param {State} state */
function drawTable(state) {
  const { review } = session;
  const phase = review?.turn.phases[review.phase];
  const scene = phase?.scene ?? state.scene;
  const before = review?.turn.phases[review.phase - 1]?.scene;

  region("table").classList.toggle("mapless", !scene.map);
  fill(region("side"), side(state));
  fill(region("gauges"), gauges(scene.gauges, before?.gauges));
  fill(region("panels"), panels(scene.panels, before?.panels));
  drawMap(scene.map, before?.map);

  const announcement = phase?.title ?? state.choice?.prompt ?? state.verdict ?? "";
  if (region("announcer").textContent !== announcement) fill(region("announcer"), announcement);
}

addEventListener("resize", arrangeMap);
start(draw);
