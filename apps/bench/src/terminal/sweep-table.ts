import { alignColumns, formatDuration, paint } from "@aoc-workbench/runner";
import { type Contest, isDisputed, type Row } from "../rows.ts";
import { TRUSTED_SAMPLES, winners } from "../statistics.ts";
import { grouped, megabytes, sweepVerdict } from "../wording.ts";
import { clip, sentence, WIDTH } from "./fit.ts";

const STRATEGIES_A_TABLE = 3;
const CELL_WIDTH = 17;

/** A row a size, with each strategy's time a step and its memory. */
export function sweepTable(contests: readonly Contest[], size: string): string[] {
  const [first] = contests;
  const strategies = [...new Set(contests.flatMap(({ rows }) => rows.map(({ strategy }) => strategy)))];
  if (first === undefined) return [];
  const lines = [
    paint("bold", clip(`Part ${first.part}, on ${first.inputName}: time a step, and peak memory`, WIDTH)),
  ];
  if (strategies.length === 0) return [...lines, paint("dim", "  not solved yet")];

  for (let from = 0; from < strategies.length; from += STRATEGIES_A_TABLE) {
    lines.push(...table(contests, size, strategies.slice(from, from + STRATEGIES_A_TABLE)));
  }
  return [
    ...lines,
    paint("dim", "  < fastest, or tied for it    * too few samples to trust a small difference"),
    ...sentence(sweepVerdict(contests, size)).map((line) =>
      paint(contests.some(isDisputed) ? "red" : "green", line),
    ),
  ];
}

function table(contests: readonly Contest[], size: string, strategies: readonly string[]): string[] {
  const header = [clip(size, 13), ...strategies.map((name) => clip(name, CELL_WIDTH))];
  const body = contests.map(({ params, rows }) => [
    grouped(params[size]!),
    ...strategies.map((name) =>
      cell(
        rows.find(({ strategy }) => strategy === name),
        rows,
        params[size]!,
      ),
    ),
  ]);
  const [head = "", ...rest] = alignColumns([header, ...body], () => true).map(
    (row) => `  ${row.join("    ")}`,
  );
  return [paint("dim", head), ...rest];
}

function cell(row: Row | undefined, rivals: readonly Row[], steps: number): string {
  if (row?.status !== "measured") return row?.status ?? "-";
  const marks = (winners(rivals).includes(row) ? "<" : "") + (row.samples < TRUSTED_SAMPLES ? "*" : "");
  return `${formatDuration(row.medianMs / Math.max(steps, 1))}${marks.padEnd(2)}${megabytes(row.peakRssBytes).padStart(8)}`;
}
