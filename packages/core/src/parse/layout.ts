/**
 * Splits text into lines, blocks and grids.
 *
 * Each function shows users one signature. The one that implements it also takes a second argument,
 * so that `checkedText` can refuse a wrong call.
 */
import { SURROGATE, withLineFeeds } from "../characters.ts";
import { checkedText, errorAt } from "./input-errors.ts";

const LINE_END = /\r\n?|\n/g;
const BLANK_LINES = /\n\s*\n/;

/**
 * Splits text into lines, and keeps their spaces. Line ends at the end of the text add no lines.
 * @example lines("a\nb\n") // ["a", "b"]
 */
export function lines(text: string): string[];
export function lines(text: unknown, second?: unknown): string[] {
  const found = withLineFeeds(checkedText(text, second)).split("\n");
  while (found.length > 0 && found[found.length - 1] === "") found.pop();
  return found;
}

/**
 * Splits text into the blocks that blank lines separate.
 * @example blocks("a\nb\n\nc") // ["a\nb", "c"]
 */
export function blocks(text: string): string[];
export function blocks(given: unknown, second?: unknown): string[] {
  const text = withLineFeeds(checkedText(given, second));
  if (text.trim() === "") return [];
  // The blank lines at both ends are cut off, so that all the others lie between blocks.
  const contentStart = text.length - text.trimStart().length;
  const firstLineStart = text.lastIndexOf("\n", contentStart) + 1;
  const lastLineEnd = text.indexOf("\n", text.trimEnd().length);
  return text.slice(firstLineStart, lastLineEnd < 0 ? text.length : lastLineEnd).split(BLANK_LINES);
}

/**
 * Splits text into characters, as `cells[row][column]`. Throws if rows differ in length, as they
 * do after a paste that was cut off.
 * @example grid("ab\ncd")[1][0] // "c"
 */
export function grid(text: string): string[][];
export function grid(given: unknown, second?: unknown): string[][] {
  const text = checkedText(given, second);
  const rows = lines(text).map(splitterFor(text));
  const width = rows[0]?.length;
  const raggedRow = rows.findIndex((row) => row.length !== width);
  if (raggedRow < 0) return rows;
  const problem = `this row is ${rows[raggedRow]!.length} wide, but the first is ${width}.`;
  const advice = "Check the input, or parse with paddedGrid if rows may differ.";
  const lineEndAbove = [...text.matchAll(LINE_END)][raggedRow - 1]!;
  const rowStart = lineEndAbove.index + lineEndAbove[0].length;
  throw errorAt(text, rowStart, `${problem} ${advice}`);
}

/**
 * Splits text into characters as `grid` does, but pads short rows with spaces.
 * @example paddedGrid("ab\nc")[1] // ["c", " "]
 */
export function paddedGrid(text: string): string[][];
export function paddedGrid(given: unknown, second?: unknown): string[][] {
  const text = checkedText(given, second);
  const rows = lines(text);
  const split = splitterFor(text);
  // An emoji is one cell, but two code units of a row's length.
  const cellsIn = (row: string): number => (split === codeUnits ? row.length : split(row).length);
  const width = rows.reduce((widest, row) => Math.max(widest, cellsIn(row)), 0);
  return rows.map((row) => split(row.padEnd(row.length + width - cellsIn(row))));
}

/** Chooses how to split rows into cells. `split` is faster than spreading, but halves an emoji. */
function splitterFor(text: string): (row: string) => string[] {
  return SURROGATE.test(text) ? codePoints : codeUnits;
}

function codeUnits(row: string): string[] {
  return row.split("");
}

function codePoints(row: string): string[] {
  return [...row];
}
