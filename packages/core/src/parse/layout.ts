import { errorAt, textIn } from "./input-errors.ts";

const LINE_END = /\r\n?|\n/g;
const SPACE = 32;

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
  const found: string[] = [];
  let blockStart = 0;
  for (let start = 0, end = 0; start <= text.length; start = end + 1) {
    end = text.indexOf("\n", start);
    if (end < 0) end = text.length;
    if (!isBlankBetween(text, start, end)) continue;
    if (blockStart < start) found.push(text.slice(blockStart, start - 1));
    blockStart = end + 1;
  }
  if (blockStart < text.length) found.push(text.slice(blockStart));
  return found;
}

/**
 * Splits text into characters, as `cells[row][column]`. Throws if rows differ in length, as after a cut-off paste.
 * @example grid("ab\ncd")[1][0] // "c"
 */
export function grid(text: string): string[][];
export function grid(given: unknown, second?: unknown): string[][] {
  const text = textIn(given, second);
  const rows = lines(text).map(characters);
  const width = rows[0]?.length;
  const ragged = rows.findIndex((row) => row.length !== width);
  if (ragged < 0) return rows;
  const offset = [...text.matchAll(LINE_END)].map(({ index, 0: end }) => index + end.length)[ragged - 1]!;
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
export function paddedGrid(text: unknown, second?: unknown): string[][] {
  const rows = lines(textIn(text, second)).map(characters);
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  for (const row of rows) while (row.length < width) row.push(" ");
  return rows;
}

function characters(line: string): string[] {
  return [...line];
}

function withLineFeeds(text: string): string {
  return text.includes("\r") ? text.replace(LINE_END, "\n") : text;
}

function isBlankBetween(text: string, from: number, to: number): boolean {
  if (from === to) return true;
  // Most lines end in a visible ASCII character, and need no closer look.
  const last = text.charCodeAt(to - 1);
  return (last <= SPACE || last > 127) && text.slice(from, to).trim() === "";
}
