import {
  alignColumns,
  oneLine,
  paint,
  truncateLine,
  WIDTH,
  wrapIndented,
} from "@aoc-workbench/terminal";
import { type Contest, isDisputed, type Row, unrankedRows } from "../../rows.ts";
import { contestTitle } from "../wording.ts";

const MAX_NAME_WIDTH = 18;

export function dim(lines: readonly string[]): string[] {
  return lines.map((line) => paint("dim", line));
}

export function alignRight(rows: readonly (readonly string[])[]): string[] {
  return alignColumns(rows, () => true).map((cells) => cells.join("  "));
}

export function titleLines(contest: Contest, day?: string): string[] {
  return ["", paint("bold", truncateLine(contestTitle(contest, day), WIDTH))];
}

/** Returns a function that pads or shortens a row's name. Its end is kept, since paths and versions often differ only there. */
export function nameColumn(
  rows: readonly Row[],
  maxWidth: number = MAX_NAME_WIDTH,
): (row?: Row) => string {
  const width = Math.min(
    MAX_NAME_WIDTH,
    maxWidth,
    Math.max(...rows.map(({ strategy }) => strategy.length)),
  );
  return (row) => {
    const name = row ? oneLine(row.strategy) : "";
    const start = name.includes("/") ? "" : name.slice(0, width / 2);
    return `  ${name.length > width ? `${start}…${name.slice(start.length + 1 - width)}` : name.padEnd(width)}  `;
  };
}

export function unrankedLines({ rows }: Contest): string[] {
  const name = nameColumn(rows);
  return unrankedRows(rows).map((row) => truncateLine(name(row) + row.reason, WIDTH));
}

export function verdictLines(verdict: string, contests: readonly Contest[]): string[] {
  return wrapIndented(verdict).map((line) =>
    paint(["bold", contests.some(isDisputed) ? "red" : "green"], line),
  );
}
