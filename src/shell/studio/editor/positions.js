// From the protocol's lines and columns to the editor's offsets, and back.

/** @import { Position, Range, TextEdit } from "./server.js" */
import { ChangeSet, Text } from "@codemirror/state";

/**
 * @param {Text} text
 * @param {number} offset
 * @returns {Position}
 */
export function positionAt(text, offset) {
  const line = text.lineAt(offset);
  return { line: line.number - 1, character: offset - line.from };
}

/**
 * @param {Text} text
 * @param {Range} range What is past an end stands for that end.
 */
export function offsetsOf(text, { start, end }) {
  /** @param {Position} position */
  const offset = ({ line, character }) => {
    if (line >= text.lines) return text.length;
    const { from, to } = text.line(line + 1);
    return Math.min(from + character, to);
  };
  return { from: offset(start), to: offset(end) };
}

/**
 * @param {string} before
 * @param {TextEdit[]} edits
 */
export function edited(before, edits) {
  const text = Text.of(before.split("\n"));
  const changes = edits.map(({ range, newText }) => ({ ...offsetsOf(text, range), insert: newText }));
  return ChangeSet.of(changes, text.length).apply(text).toString();
}

/**
 * The one stretch in which two texts differ, so that a cursor outside it stays where it is.
 * @param {string} before
 * @param {string} after
 */
export function difference(before, after) {
  const shortest = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shortest && before[start] === after[start]) start++;
  while (start + end < shortest && before.at(-1 - end) === after.at(-1 - end)) end++;
  return { from: start, to: before.length - end, insert: after.slice(start, after.length - end) };
}
