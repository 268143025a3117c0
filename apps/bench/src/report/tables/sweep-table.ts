import { alignColumns, formatDuration, paint, truncateLine, WIDTH } from "@aoc-workbench/terminal";
import { type Contest, type Row, rowsLeftCold, sizeOf, strategyNames } from "../../rows.ts";
import { sweepVerdict } from "../verdict.ts";
import { describeSweepMeasure, formatNumber } from "../wording.ts";
import { verdictLines } from "./cells.ts";

const SIZE_NAME_WIDTH = 10;
const CELL_WIDTH = 14;
const GAP = "   ";

/** Returns a table with a line for each size, which has each strategy's time per step and its memory. */
export function renderSweepTable(contests: readonly Contest[], size: string): string[] {
  const { part, inputName } = contests[0]!;
  const strategies = strategyNames(contests);
  const title = `Part ${part}, on ${inputName}: time a step, and own memory in MB`;
  const lines = [paint("bold", truncateLine(title, WIDTH))];
  if (strategies.length === 0) return [...lines, paint("dim", "  not solved yet")];

  const sizeWidth = Math.max(
    SIZE_NAME_WIDTH,
    formatNumber(sizeOf(contests.at(-1)!, size)).length + 1,
  );
  const perTable = Math.floor((WIDTH - 2 - sizeWidth) / (GAP.length + CELL_WIDTH));
  for (let from = 0; from < strategies.length; from += perTable) {
    lines.push(...renderColumns(contests, size, strategies.slice(from, from + perTable)));
  }
  const marks = [
    describeSweepMeasure(contests),
    "< no other is clearly faster",
    contests.flatMap(rowsLeftCold).length > 0 &&
      "* only timed cold, since a call takes over a second",
  ].flatMap((mark) => (mark ? paint("dim", `  ${mark}`) : []));
  return [...lines, ...marks, ...verdictLines(sweepVerdict(contests, size), contests)];
}

function renderColumns(
  contests: readonly Contest[],
  size: string,
  strategies: readonly string[],
): string[] {
  const header = [
    truncateLine(size, SIZE_NAME_WIDTH),
    ...strategies.map((name) => truncateLine(name, CELL_WIDTH)),
  ];
  const body = contests.map((contest) => {
    const steps = sizeOf(contest, size);
    const rows = strategies.map((name) => contest.rows.find(({ strategy }) => strategy === name));
    return [formatNumber(steps), ...rows.map((row) => formatCell(row, contest, steps))];
  });
  const [head = "", ...rest] = alignColumns([header, ...body], () => true).map(
    (row) => `  ${row.join(GAP)}`,
  );
  return [paint("dim", head), ...rest];
}

function formatCell(row: Row | undefined, { wantedMeasure }: Contest, steps: number): string {
  if (row?.status !== "measured") return row?.status ?? "-";
  const marks = (row.rank === 1 ? "<" : "") + (row.rankedBy === wantedMeasure ? "" : "*");
  return `${formatDuration(row.rankedMs / Math.max(steps, 1))}${marks.padEnd(2)}${(row.ownBytes / 1e6).toFixed(0).padStart(5)}`;
}
