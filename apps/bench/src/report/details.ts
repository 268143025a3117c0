/** The figures that a ladder leaves out, and their footnotes, for the terminal and the page. */

import { formatDuration } from "@aoc-workbench/terminal";
import { median } from "../median.ts";
import { type RankedRace, type RankedRow, rowsNotWarmed, slowestFirst } from "../results.ts";
import { formatBytes, formatInterval, formatRatio } from "./format.ts";
import { LONG_CALL_NOTE } from "./wording.ts";

interface Column {
  readonly heading: string;
  readonly cellOf: (row: RankedRow, all: readonly RankedRow[]) => string;
}

const COLUMNS: readonly Column[] = [
  { heading: "÷ fastest", cellOf: (row, all) => (all.length > 1 ? formatRatio(row.ratio) : "") },
  { heading: "interval", cellOf: formatInterval },
  {
    heading: "warm",
    cellOf: (row) => (row.rankedBy === "warm" ? formatDuration(row.medianMs) : ""),
  },
  { heading: "first", cellOf: (row) => formatDuration(row.coldMs) },
  { heading: "memory", cellOf: (row) => formatBytes(row.ownBytes) },
  { heading: "allocates", cellOf: (row) => formatBytes(row.allocatedBytes) },
  { heading: "in GC", cellOf: (row) => `${Math.round(100 * row.gcShare)}%` },
];

/** `body` has the cells of each of `rows`. A column that would be empty is left out. */
export function detailTable(rows: readonly RankedRow[]): { headings: string[]; body: string[][] } {
  const columns = COLUMNS.filter(({ cellOf }) => rows.some((row) => cellOf(row, rows) !== ""));
  return {
    headings: columns.map(({ heading }) => heading),
    body: rows.map((row) => columns.map(({ cellOf }) => cellOf(row, rows))),
  };
}

export function detailFootnotes(race: RankedRace): string[] {
  const rows = slowestFirst(race.rows);
  const solvers = rows.filter(({ isScript }) => !isScript);
  const notWarmed = rowsNotWarmed(race);
  const footnotes: string[] = [];
  if (notWarmed.length > 0) {
    const affectsOthers = rows.length > 1 && notWarmed.length === rows.length;
    footnotes.push(affectsOthers ? `${LONG_CALL_NOTE} Nor then are the others.` : LONG_CALL_NOTE);
  }
  if (solvers.length < rows.length) {
    footnotes.push("A script's time has every part that it solves.");
  }
  if (solvers.length > 0) footnotes.push(describeTimeOutsideSolver(solvers));
  return footnotes;
}

/** Says how long parsing and top-level code take, since work can hide there. */
function describeTimeOutsideSolver(rows: readonly RankedRow[]): string {
  const { rankedBy, countsParse } = rows[0]!;
  if (rankedBy === "whole-run") {
    const times = rows.map(
      (row) => `${formatDuration(row.topLevelMs + row.parseMs)} for ${row.strategy}`,
    );
    return `Top-level code and parsing add to the first call: ${times.join(", ")}.`;
  }
  if (countsParse) {
    return "A warm call counts parsing, and a first call doesn't. Both leave out top-level code.";
  }
  const parsing = formatDuration(median(rows.map(({ parseMs }) => parseMs)));
  const topLevel = formatDuration(median(rows.map(({ topLevelMs }) => topLevelMs)));
  return `The times leave out parsing, ${parsing}, and top-level code, ${topLevel}.`;
}
