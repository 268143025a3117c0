/** The file of `--save` and `--compare`. `docs/bench.md` gives its format. */

import { AocError, displayPath } from "@aoc-workbench/core/host";
import { PART, readDocument } from "@aoc-workbench/store";
import * as v from "valibot";
import type { Machine } from "../measure/machine.ts";
import { LONG_CALL_MS } from "../measure/schedule.ts";
import type { Measure, MeasuredRow, Method } from "../rows.ts";

export interface Saved {
  readonly machine: Machine;
  /** Only the rows that were measured. */
  readonly results: readonly MeasuredRow[];
}

const AMOUNT = v.pipe(v.number(), v.minValue(0));
const POSITIVE = v.pipe(v.number(), v.gtValue(0));
const MEASURED = v.object({
  puzzle: v.string(),
  part: PART,
  strategy: v.string(),
  inputHash: v.string(),
  params: v.record(v.string(), v.union([v.number(), v.string()])),
  status: v.literal("measured"),
  answer: v.nullable(v.string()),
  medianMs: AMOUNT,
  spreadMs: AMOUNT,
  peakRssBytes: AMOUNT,
  rankedBy: v.nullish(
    v.picklist(["warm", "warm-with-parse", "cold", "cold-with-parse", "whole-run"]),
  ),
  rankedMs: v.nullish(AMOUNT),
  rounds: v.nullish(
    v.array(v.object({ ms: POSITIVE, rankedMs: v.optional(POSITIVE), referenceMs: POSITIVE })),
  ),
});
const ROW = v.variant("status", [
  MEASURED,
  v.object({ status: v.pipe(v.string(), v.notValue("measured")) }),
]);
/** Only what a comparison relies on is checked. */
const FILE = v.object({ machine: v.object({ cpu: v.string() }), results: v.array(ROW) });

/** A row from before `countsParse`. The oldest have no `rankedBy`, `rankedMs` or `rounds` either. */
type OlderRow = Omit<MeasuredRow, keyof Method | "rankedMs" | "rounds"> & {
  readonly rankedBy?: Measure | `${Measure}-with-parse`;
  readonly rankedMs?: number;
  readonly keepsState?: boolean;
  readonly rounds?: MeasuredRow["rounds"];
};

export function readSaved(path: string): Saved {
  const advice = "Make one with aoc bench --save FILE.";
  const file = readDocument(path, FILE, advice);
  if (!file) throw new AocError("BAD_FILE", `${displayPath(path)} doesn't exist.`, { advice });
  const rows = file.results.filter(({ status }) => status === "measured") as (
    | MeasuredRow
    | OlderRow
  )[];
  return {
    machine: file.machine as Machine,
    results: rows.map((row) => ("countsParse" in row ? row : migrate(row))),
  };
}

/** An older row's rounds are those of its `medianMs`, and so serve only if it was ranked on that. */
function migrate(row: OlderRow): MeasuredRow {
  const medianBy = row.isScript ? "whole-run" : isMedianCold(row) ? "cold" : "warm";
  // In an older sweep, a long call's row says warm though its time is cold.
  const rankedBy = row.rankedBy === "warm" ? medianBy : (row.rankedBy ?? medianBy);
  const method: Method = {
    rankedBy: rankedBy.replace("-with-parse", "") as Measure,
    countsParse: rankedBy !== "cold" && rankedBy !== "warm",
  };
  if (rankedBy === medianBy) {
    const rankedRounds = row.rounds?.map((round) => ({ ...round, rankedMs: round.ms })) ?? [];
    return { ...row, ...method, rankedMs: row.medianMs, rounds: rankedRounds };
  }
  // The `rankedMs` of a day's whole run could leave out its top level.
  const wholeRunMs = row.topLevelMs + row.parseMs + row.coldMs;
  const rankedMs = rankedBy === "whole-run" ? wholeRunMs : (row.rankedMs ?? row.coldMs);
  return { ...row, ...method, rankedMs, rounds: [] };
}

/** Before `rankedBy`, `coldMs` was the first of a row's cold rounds, and not their median. */
function isMedianCold({ medianMs, coldMs, keepsState, rounds, rankedBy }: OlderRow): boolean {
  return (
    medianMs === coldMs ||
    keepsState === true ||
    (!rankedBy && rounds !== undefined && coldMs >= LONG_CALL_MS)
  );
}
