/** The pieces that the terminal's tables share. */

import {
  alignColumns,
  oneLine,
  paint,
  truncateLine,
  WIDTH,
  wrapIndented,
} from "@aoc-workbench/terminal";
import { isDisputed, type RankedRace, type Row, unrankedRows } from "../../results.ts";
import { raceTitle } from "../wording.ts";

const MAX_NAME_WIDTH = 18;
/** `nameCell` adds this many spaces around a name. */
export const NAME_PADDING = 4;

export function dim(lines: readonly string[]): string[] {
  return lines.map((line) => paint("dim", line));
}

/** Joins each row's cells to a line, with all columns aligned on the right. */
export function alignRight(rows: readonly (readonly string[])[]): string[] {
  return alignColumns(rows, () => true).map((cells) => cells.join("  "));
}

export function titleLines(race: RankedRace, day?: string): string[] {
  return ["", paint("bold", truncateLine(raceTitle(race, day), WIDTH))];
}

export function nameWidthOf(rows: readonly Row[]): number {
  const longest = Math.max(...rows.map(({ strategy }) => strategy.length));
  return Math.min(longest, MAX_NAME_WIDTH);
}

/** Returns a strategy's name, padded or shortened to `width`, between two spaces on each side. */
export function nameCell(strategy: string, width: number): string {
  return `  ${fitName(oneLine(strategy), width)}  `;
}

/** A long name keeps its end, since paths and versions often differ only there. */
function fitName(name: string, width: number): string {
  if (name.length <= width) return name.padEnd(width);
  const isPath = name.includes("/");
  const start = isPath ? "" : name.slice(0, width / 2);
  const endLength = width - start.length - 1;
  return `${start}…${name.slice(-endLength)}`;
}

export function unrankedLines({ rows }: RankedRace): string[] {
  const nameWidth = nameWidthOf(rows);
  return unrankedRows(rows).map(({ strategy, reason }) =>
    truncateLine(nameCell(strategy, nameWidth) + reason, WIDTH),
  );
}

export function verdictLines(verdict: string, races: readonly RankedRace[]): string[] {
  const colour = races.some(isDisputed) ? "red" : "green";
  return wrapIndented(verdict).map((line) => paint(["bold", colour], line));
}
