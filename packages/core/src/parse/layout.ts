import { withLineFeeds } from "../line-feeds.ts";
import { errorAt, textIn } from "./input-errors.ts";

const LINE_END = /\r\n?|\n/g;
const BLANK_LINES = /\n\s*\n/;
const SURROGATE = /[\ud800-\udfff]/;

/**
 * Splits text into lines, and keeps their spaces. Line ends at the end of the text add no lines.
 * @example lines("a\nb\n") // ["a", "b"]
 */
export function lines(text: string): string[];
export function lines(text: unknown, second?: unknown): string[] {
  const found = withLineFeeds(textIn(text, second)).split("\n");
  while (found.length > 0 && found[found.length - 1] === "") found.pop();
  return found;
}

/**
 * Splits text into the blocks that blank lines separate.
 * @example blocks("a\nb\n\nc") // ["a\nb", "c"]
 */
export function blocks(text: string): string[];
export function blocks(given: unknown, second?: unknown): string[] {
  const text = withLineFeeds(textIn(given, second));
  // Without the blank lines at both ends, the others all lie between blocks.
  const start = text.lastIndexOf("\n", text.length - text.trimStart().length) + 1;
  const end = text.indexOf("\n", text.trimEnd().length);
  return text.trim() === ""
    ? []
    : text.slice(start, end < 0 ? text.length : end).split(BLANK_LINES);
}

/**
 * Splits text into characters, as `cells[row][column]`. Throws if rows differ in length, as after a cut-off paste.
 * @example grid("ab\ncd")[1][0] // "c"
 */
export function grid(text: string): string[][];
export function grid(given: unknown, second?: unknown): string[][] {
  const text = textIn(given, second);
  const rows = lines(text).map(splitterFor(text));
  const width = rows[0]?.length;
  const ragged = rows.findIndex((row) => row.length !== width);
  if (ragged < 0) return rows;
  const offset = [...text.matchAll(LINE_END)].map(({ index, 0: end }) => index + end.length)[
    ragged - 1
  ]!;
  const advice = "Check the input, or parse with paddedGrid if rows may differ.";
  throw errorAt(
    text,
    offset,
    `this row is ${rows[ragged]!.length} wide, but the first is ${width}. ${advice}`,
  );
}

/**
 * Splits text into characters as `grid` does, but pads short rows with spaces.
 * @example paddedGrid("ab\nc")[1] // ["c", " "]
 */
export function paddedGrid(text: string): string[][];
export function paddedGrid(given: unknown, second?: unknown): string[][] {
  const text = textIn(given, second);
  const rows = lines(text);
  const split = splitterFor(text);
  // An emoji is one cell, but two code units of a row's length.
  const cellsIn = (row: string): number => (split === codeUnits ? row.length : split(row).length);
  const width = rows.reduce((widest, row) => Math.max(widest, cellsIn(row)), 0);
  return rows.map((row) => split(row.padEnd(row.length + width - cellsIn(row))));
}

/** `split` is faster than spreading, but cuts an emoji in two. */
function splitterFor(text: string): (row: string) => string[] {
  return SURROGATE.test(text) ? codePoints : codeUnits;
}

function codeUnits(row: string): string[] {
  return row.split("");
}

function codePoints(row: string): string[] {
  return [...row];
}
