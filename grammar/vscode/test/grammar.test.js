// The TextMate grammar, against small cases, all of `content`, and the words of `fronde.pest`.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";

import { GRAMMAR, keywords, tokenise } from "./colours.js";

const inProject = (/** @type {string} */ path) => new URL(`../../../${path}`, import.meta.url);
const read = (/** @type {string} */ path) => readFileSync(inProject(path), "utf8").replaceAll("\r\n", "\n");
const distinct = (/** @type {string[]} */ words) => [...new Set(words)].sort();

/**
 * Holds that these are all the coloured tokens, in order.
 *
 * @param {string} text
 * @param {string[]} expected Each is a token, a space, and its scope.
 */
function assertColours(text, expected) {
  const coloured = tokenise(text).filter((token) => token.scope && token.text);
  assert.deepEqual(coloured.map((token) => `${token.text} ${token.scope}`), expected);
}

// ---- Small cases ----

test("a definition of any kind shows its kind, its name and its fields", () => {
  assertColours("## Qui.\npatch émeutier mon-mod::tête { chance: 25\u202F%; côté: us }  # Fin.", [
    "## Qui. comment.line.documentation",
    "patch storage.modifier",
    "émeutier storage.type.kind",
    "mon-mod::tête entity.name.type.definition",
    "chance variable.other.property",
    "25\u202F% constant.numeric",
    "côté variable.other.property",
    "us variable.language",
    "# Fin. comment.line.number-sign",
  ]);
});

test("a formula shows its types, its calls and its operators", () => {
  assertColours("fn f(d: District) -> 0..9 { max(d.if, x2) }", [
    "fn storage.type",
    "f entity.name.function",
    "District entity.name.type",
    "-> keyword.operator",
    "0 constant.numeric",
    ".. keyword.operator",
    "9 constant.numeric",
    "max entity.name.function",
    "if variable.other.property",
  ]);
});

test("a text holds escapes and values, and may go on after a backslash", () => {
  assertColours('"« #1 » \\{{u.name} \\\n  if\\\\" if', [
    '" string.quoted.double',
    "« #1 »  string.quoted.double",
    "\\{ constant.character.escape",
    "{ punctuation.section.embedded",
    "u meta.embedded.line",
    ". meta.embedded.line",
    "name variable.other.property",
    "} punctuation.section.embedded",
    "  string.quoted.double",
    "\\ constant.character.escape",
    "  if string.quoted.double",
    "\\\\ constant.character.escape",
    '" string.quoted.double',
    "if keyword.control",
  ]);
});

test("a line being typed does not spoil the next", () => {
  for (const line of ['say "a', 'say "a {b', 'say "a {b"', 'say "{if a { 1', 'say "a\\\\', "f(a, [b"]) {
    assert.equal(tokenise(`${line}\nif`).at(-1)?.outerScope, "keyword.control", line);
  }
});

test("decimals, unknown escapes and curly quotes are marked", () => {
  const marked = tokenise('a: 1.5; b: 1..5; c: "\\q"; d: « oui »').filter(({ scope }) => scope.startsWith("invalid"));
  assert.deepEqual(marked.map(({ text }) => text), ["1.5", "\\q", "«", "»"]);
});

test("a keyword inside a name with accents is no keyword", () => {
  assert.deepEqual(keywords(tokenise("décor + oré + inédit + or\u0301 + e\u0301if + is_on")), []);
});

// ---- Real content ----

const CONTENT = readdirSync(inProject("content"), { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".fronde"))
  .map((file) => ({ file, text: read(`content/${file}`) }))
  .map((source) => ({ ...source, tokens: tokenise(source.text) }));

test("content has its comments and its texts where a plain search finds them", () => {
  assert.ok(CONTENT.length > 100);
  const ink = (/** @type {string[]} */ pieces) => pieces.join("").replace(/\s/g, "");
  for (const { file, text, tokens } of CONTENT) {
    const found = text.match(/#.*|"(?:\\[^]|[^"\\])*"/g) ?? [];
    for (const [sign, scope] of [["#", "comment"], ['"', "string"]]) {
      const coloured = tokens.filter(({ outerScope }) => outerScope.startsWith(scope)).map((token) => token.text);
      assert.equal(ink(coloured), ink(found.filter((piece) => piece.startsWith(sign))), file);
    }
  }
});

test("content has nothing marked as wrong, and each of its declarations stands out", () => {
  for (const { file, tokens } of CONTENT) {
    for (const { text, line, column, scope } of tokens) {
      assert.doesNotMatch(scope, /^invalid/, `${file}:${line}`);
      if (column === 0 && /^\p{L}/u.test(text)) assert.match(scope, /^storage/, `${file}:${line}`);
    }
  }
});

test("the words that content shows as kinds are those that it declares", () => {
  const declared = CONTENT.flatMap(({ text }) => text.match(/(?<=^kind )\w+/gm) ?? []);
  const tokens = [...CONTENT.flatMap((source) => source.tokens), ...tokenise(RARE_FORMS)];
  const shown = tokens.filter(({ scope }) => scope === "storage.type.kind");
  assert.deepEqual(distinct(shown.map(({ text }) => text)), distinct(declared));
});

// ---- In step with fronde.pest ----

const PEST = read("grammar/fronde.pest").replace(/^\/\/.*/gm, "");
const quotedWords = (/** @type {string} */ rules) => distinct(rules.match(/(?<=")[a-z]+(?=")/g) ?? []);
const WORDS = quotedWords(PEST);
const RESERVED = quotedWords(PEST.match(/^reserved\s*=[^}]*/m)?.[0] ?? "");

/** The forms that content may not happen to use. */
const RARE_FORMS = `
remove order build
replace fn f() -> Int { 1 }
test "t" for 3 players with seed 4 { }
test "u" in second after "t" { }
sheet unit "units.csv"
strategy sit_tight { on plan { give(us, recruit(guard, [north, south] at turn mod 2)) } }
`;

test("each word of the language is coloured where it is used, and no other", () => {
  const tokens = [...CONTENT.flatMap((source) => source.tokens), ...tokenise(RARE_FORMS)];
  assert.deepEqual(distinct(keywords(tokens)), WORDS);
});

test("the patterns know no word that the language has lost", () => {
  /** @type {string[]} */
  const words = [];
  JSON.stringify(GRAMMAR, (key, value) => {
    if (key === "match") words.push(...(value.replace(/\\p\{\w+\}|\[nt|\\\w/g, " ").match(/[a-z]+/g) ?? []));
    return value;
  });
  assert.deepEqual(distinct(words).filter((word) => !WORDS.includes(word)), ["here", "self", "them", "us", "value"]);
});

test("only the reserved words are keywords when used as names", () => {
  for (const form of ["f(@, @)", "x = @ + 1", "for @ in @ where @ and @ { }", "if @ { @ }", "@ -= @[1]"]) {
    const others = keywords(tokenise(form.replaceAll("@", "x"))).length;
    const coloured = WORDS.filter((word) => keywords(tokenise(form.replaceAll("@", word))).length > others);
    assert.deepEqual(coloured, RESERVED, form);
  }
});
