/** Reads the cells of a grid from a text, its lines, or rows of cells. */

import { grid, lines } from "@aoc-workbench/core";
import { show } from "./checks.ts";

interface Rectangle {
  readonly width: number;
  readonly height: number;
  readonly cells: unknown[];
}

/**
 * `second` is the second argument of `Grid.from`. A number is fine, since `texts.map(Grid.from)`
 * passes an index. A mapper or a separator would be ignored, so it is refused.
 */
export function readCells(source: unknown, second: unknown): Rectangle {
  if (typeof second === "function" || typeof second === "string" || second instanceof RegExp) {
    throw new TypeError(
      "Grid.from takes only the rows. Map its result, as in Grid.from(text).map(Number).",
    );
  }
  if (typeof source === "string") return fromLines(lines(source));
  if (!Array.isArray(source)) {
    throw new TypeError(
      `Grid.from got ${show(source)}. Give a text, or an array of lines or of rows.`,
    );
  }
  return source.every((row) => typeof row === "string") ? fromLines(source) : fromRows(source);
}

function fromLines(rows: readonly string[]): Rectangle {
  const width = rows[0]?.length ?? 0;
  const text = rows.join("");
  if (text.includes("\n")) {
    const advice = "For several grids, write texts.map(Grid.from).";
    throw new TypeError(`Grid.from got a line with a line end in it. ${advice}`);
  }
  // Core's slower `grid` knows the rare cases: a ragged row, a carriage return that was left in,
  // and a character of two code units, such as an emoji.
  const isRagged = rows.some((row) => row.length !== width);
  if (isRagged || /[\r\ud800-\udfff]/.test(text)) return fromRows(grid(rows.join("\n")));
  return { width, height: rows.length, cells: text.split("") };
}

function fromRows(rows: readonly ArrayLike<unknown>[]): Rectangle {
  const width = rows[0]?.length ?? 0;
  const cells = new Array<unknown>(width * rows.length);
  rows.forEach((row, y) => {
    if (typeof row?.length !== "number") {
      const advice = "Give rows of cells, or use new Grid(width, height, cells).";
      throw new TypeError(`Row ${y + 1} is ${show(row)}. ${advice}`);
    }
    if (row.length !== width) {
      throw new RangeError(`Row ${y + 1} is ${row.length} wide, but the first is ${width}.`);
    }
    for (let x = 0; x < width; x++) cells[y * width + x] = row[x];
  });
  return { width, height: rows.length, cells };
}
