// Colours and indentation for rules, manifests and translations. The keywords are read from the grammar.

import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { tags } from "@lezer/highlight";
import grammar from "../../../../grammar/fronde.pest";

const WORDS = [
  ...grammar.matchAll(/"([a-z]+)" ~ !letter/g),
  ...(grammar.match(/^operator .*/m)?.[0].matchAll(/"([a-z]+)"/g) ?? []),
];
const KEYWORDS = new Set(WORDS.map(([, word]) => word));
const NAME = /^[\p{L}_][\p{L}\p{M}\p{N}_]*/u;
/** What follows the kind of a definition: its name, then its parameters or its body. */
const AFTER_A_KIND = /^\s+[\p{L}_][\p{L}\p{M}\p{N}_.:-]*(\s*[({]|\s+like\s)/u;

const rules = StreamLanguage.define({
  startState: () => ({ depth: 0, isInText: false }),
  token(stream, state) {
    if (!state.isInText && stream.eat('"')) state.isInText = true;
    if (state.isInText) {
      stream.match(/^(\\.|[^"\\])*/);
      // A text goes on to the next line only after a backslash.
      state.isInText = !stream.eat('"') && Boolean(stream.eat("\\"));
      return "string";
    }
    if (stream.eatSpace()) return null;
    if (stream.match(/^#.*/)) return "comment";
    if (stream.match(/^\d+%?/)) return "number";
    if (stream.match(NAME)) {
      const word = stream.current();
      if (stream.string[stream.start - 1] === ".") return null;
      if (stream.match(/^:(?!:)/, false)) return "propertyName";
      if (KEYWORDS.has(word)) return "keyword";
      return /^\p{Lu}/u.test(word) || stream.match(AFTER_A_KIND, false) ? "typeName" : null;
    }
    const sign = stream.next();
    state.depth = Math.max(0, state.depth + Number(sign === "{") - Number(sign === "}"));
    return null;
  },
  indent: ({ depth }, after, { unit }) => unit * (depth - Number(after.startsWith("}"))),
  languageData: { commentTokens: { line: "#" }, indentOnInput: /^\s*\}$/ },
});

const fluent = StreamLanguage.define({
  token(stream) {
    if (stream.sol() && stream.match(/^#.*/)) return "comment";
    if (stream.sol() && stream.match(/^[^\s=]+(?=\s*=)/)) return "propertyName";
    if (stream.match("???")) return "invalid";
    if (stream.match(/^\{[^{}]*\}/)) return "typeName";
    stream.next();
    return null;
  },
});

const style = HighlightStyle.define([
  { tag: tags.comment, color: "#665c4e", fontStyle: "italic" },
  { tag: tags.keyword, color: "#a3261b" },
  { tag: tags.string, color: "#11694a" },
  { tag: [tags.number, tags.atom], color: "#6d3a8f" },
  { tag: tags.propertyName, color: "#765400" },
  { tag: tags.typeName, color: "#27508f", fontWeight: "600" },
  { tag: tags.invalid, color: "#a3261b", fontWeight: "700" },
]);

/** @param {string} path */
export function colours(path) {
  const language = { fronde: rules, ftl: fluent, toml: StreamLanguage.define(toml) }[
    path.toLowerCase().split(".").pop() ?? ""
  ];
  return language instanceof StreamLanguage ? [language, syntaxHighlighting(style)] : [];
}
