// Lets a player note a remark for the game's author, at any moment.

import { button, el } from "../dom.js";
import { command } from "../engine/api.js";
import { session, show, view } from "../session.js";
import { word } from "../words.js";
import { field, openDialog, openWith } from "./dialog.js";

const LONGEST = 5000;

/** What has been typed and not yet noted, which closing the dialog must not lose. */
let draft = "";

export function openRemark() {
  const text = el("textarea", { rows: 5, maxlength: LONGEST, "data-first": true }, draft);
  const note = () => {
    const { state, curtain, review } = session;
    const details = { text: text.value, is_general: !state && !curtain, ...(review && { turn: review.number }) };
    return openWith(word("remark"), command("remark", view() ?? curtain?.id ?? null, details), ({ storage_fault }) => {
      draft = "";
      dialog.close();
      if (state) state.storage_fault = storage_fault;
      show({ notice: word("remark-noted") });
    });
  };
  const send = button("note", { class: "primary", disabled: !draft.trim() }, note, word("remark-note"));
  text.addEventListener("input", () => (send.disabled = !(draft = text.value).trim()));
  const help = el("p", "faint", word("remark-help"));
  const dialog = openDialog(
    "remark",
    word("remark"),
    field(word("remark-text"), text),
    help,
    el("div", "actions", send),
  );
}
