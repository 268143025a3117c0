import { alignColumns, formatDuration, paint, truncateLine, WIDTH } from "@aoc-workbench/terminal";
import { formatNumber } from "../../names.ts";
import { type RankedRace, rowsNotWarmed, sizeOf, strategyNames } from "../../results.ts";
import { sweepVerdict } from "../verdict.ts";
import { describeSweepMeasure } from "../wording.ts";
import { verdictLines } from "./cells.ts";

const SIZE_HEADING_WIDTH = 10;
const CELL_WIDTH = 14;
const INDENT = "  ";
const GAP = "   ";

/**
 * Returns a table with a line for each size and a column for each strategy. Columns that don't fit
 * go into further tables below it.
 */
export function renderSweepTable(races: readonly RankedRace[], sizeParam: string): string[] {
  const { part, inputName } = races[0]!;
  const title = `Part ${part}, on ${inputName}: time a step, and own memory in MB`;
  const lines = [paint("bold", truncateLine(title, WIDTH))];
  const strategies = strategyNames(races);
  if (strategies.length === 0) return [...lines, paint("dim", `${INDENT}not solved yet`)];

  const columns = countFittingColumns(sizeOf(races.at(-1)!, sizeParam));
  for (let from = 0; from < strategies.length; from += columns) {
    lines.push(...renderColumns(races, sizeParam, strategies.slice(from, from + columns)));
  }

  const notes = [describeSweepMeasure(races), "< no other is clearly faster"];
  if (races.some((race) => rowsNotWarmed(race).length > 0)) {
    notes.push("* not timed warm, since a call takes over a second");
  }
  for (const note of notes) lines.push(paint("dim", INDENT + note));
  return [...lines, ...verdictLines(sweepVerdict(races, sizeParam), races)];
}

function countFittingColumns(largestSize: number): number {
  const sizeWidth = Math.max(SIZE_HEADING_WIDTH, formatNumber(largestSize).length + 1);
  return Math.floor((WIDTH - INDENT.length - sizeWidth) / (GAP.length + CELL_WIDTH));
}

function renderColumns(
  races: readonly RankedRace[],
  sizeParam: string,
  strategies: readonly string[],
): string[] {
  const headings = [
    truncateLine(sizeParam, SIZE_HEADING_WIDTH),
    ...strategies.map((name) => truncateLine(name, CELL_WIDTH)),
  ];
  const body = races.map((race) => {
    const size = sizeOf(race, sizeParam);
    return [formatNumber(size), ...strategies.map((name) => formatCell(race, name, size))];
  });
  const aligned = alignColumns([headings, ...body], () => true);
  const [headingLine = "", ...bodyLines] = aligned.map((cells) => INDENT + cells.join(GAP));
  return [paint("dim", headingLine), ...bodyLines];
}

/** A cell has the time divided by the size, any marks, and the memory in MB. */
function formatCell(race: RankedRace, strategy: string, size: number): string {
  const row = race.rows.find((each) => each.strategy === strategy);
  if (row === undefined) return "-";
  if (row.status !== "measured") return row.status;

  const time = formatDuration(row.rankedMs / Math.max(size, 1));
  let marks = "";
  if (row.rank === 1) marks += "<";
  if (row.rankedBy !== race.wantedRankedBy) marks += "*";
  const megabytes = (row.ownBytes / 1e6).toFixed(0);
  return time + marks.padEnd(2) + megabytes.padStart(5);
}
