import { errorAt, textIn } from "./input-errors.ts";

/**
 * Splits text into lines, and keeps their spaces. Line ends at the end of the text add no lines.
 * @example lines("a\nb\n") // ["a", "b"]
 */
export function lines(...given: [text: string]): string[] {
  const found = textIn(given).split(/\r\n?|\n/);
  while (found.at(-1) === "") found.pop();
  return found;
}

/**
 * Splits text into the blocks that blank lines separate.
 * @example blocks("a\nb\n\nc") // ["a\nb", "c"]
 */
export function blocks(...given: [text: string]): string[] {
  const found: string[][] = [[]];
  for (const line of lines(...given)) {
    if (line.trim() === "") found.push([]);
    else found.at(-1)!.push(line);
  }
  return found.filter((block) => block.length > 0).map((block) => block.join("\n"));
}

/**
 * Splits text into characters, as `cells[row][column]`. Throws if rows differ in length, as after a cut-off paste.
 * @example grid("ab\ncd")[1][0] // "c"
 */
export function grid(...given: [text: string]): string[][] {
  const rows = lines(...given).map((line) => [...line]);
  const width = rows[0]?.length;
  const ragged = rows.findIndex((row) => row.length !== width);
  if (ragged < 0) return rows;
  const [text] = given;
  const offset = [...text.matchAll(/\r\n?|\n/g)].map(({ index, 0: end }) => index + end.length)[ragged - 1]!;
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
export function paddedGrid(...given: [text: string]): string[][] {
  const rows = lines(...given).map((line) => [...line]);
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  return rows.map((row) => row.concat(Array<string>(width - row.length).fill(" ")));
}
