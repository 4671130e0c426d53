// Keeps a game, as a save or as a test, and brings one back.

/** @import { State } from "./types.js" */
import { get, post } from "./api.js";
import { closingButton, field, form, openDialog, openWith } from "./dialog.js";
import { button, el, fill } from "./dom.js";
import { changeGame, DESIGNER, show, view } from "./session.js";
import { word } from "./words.js";

/** @param {State} state */
export function openSave(state) {
  const name = el("input", { name: "name", required: true, autofocus: true, value: suggestedName(state) });
  const send = () =>
    openWith(word("save"), post("save", view(), { name: name.value }), ({ file }) =>
      show({ notice: word("saved", { file }) }),
    );
  openDialog("save", word("save"), form(word("save"), send, field(word("save-name"), name)));
  name.select();
}

export function openLoad() {
  // A save has its own players, who may not include the one being shown.
  const as = view() === DESIGNER ? DESIGNER : null;
  /** @type {(title: string, names: string[], body: (name: string, index: number) => object) => HTMLElement[]} */
  const list = (title, names, body) => {
    const rows = names.map((name, index) =>
      el("li", {}, closingButton(`${title}/${index}`, name, () => changeGame("load", body(name, index), as))),
    );
    return [el("h3", {}, word(title)), rows.length > 0 ? el("ul", "rows", rows) : el("p", "faint", word("none-yet"))];
  };
  return openWith(word("load"), get("saves", view()), ({ files, aside }) =>
    openDialog(
      "load",
      word("load"),
      list("saves", files, (file) => ({ file })),
      list("set-aside", aside, (_, index) => ({ aside: index })),
    ),
  );
}

/** @param {State} state */
export function openExport(state) {
  if (state.view === DESIGNER || state.deciding === null) return exportTest(state, state.view);
  const reveal = closingButton("reveal", word("export-anyway"), () => exportTest(state, DESIGNER));
  return openDialog("export", word("export"), el("p", {}, word("export-secrets")), el("div", "actions", reveal));
}

/**
 * @param {State} state
 * @param {string} as
 */
function exportTest(state, as) {
  return openWith(word("export"), get("test", as), ({ text }) => {
    const code = el("textarea", { readonly: true, rows: 16, wrap: "off", "aria-label": word("export") }, text);
    const status = el("span", { role: "status" });
    const copy = () => {
      code.select();
      navigator.clipboard.writeText(text).then(
        () => fill(status, word("copied")),
        () => fill(status, word("copy-by-hand")),
      );
    };
    const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
    const download = el("a", { class: "button", href, download: `${suggestedName(state)}.fronde` }, word("download"));
    const actions = el("div", "actions", status, download, button("copy", { class: "primary" }, copy, word("copy")));
    const dialog = openDialog("export wide", word("export"), el("p", {}, word("export-help")), code, actions);
    dialog.addEventListener("close", () => URL.revokeObjectURL(href));
  });
}

/** @param {State} state */
function suggestedName({ level, pack, turn }) {
  return [level ?? pack, turn].filter((part) => part !== null).join("-");
}
