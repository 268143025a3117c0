/** Reads the file of `--save`, as any release has written it. `docs/bench.md` gives its format. */

import { AocError, displayPath } from "@aoc-workbench/core/host";
import { PART, readDocument } from "@aoc-workbench/store";
import * as v from "valibot";
import type { Machine } from "../measure/machine.ts";
import { LONG_CALL_MS } from "../measure/schedule.ts";
import type { Measure, MeasuredRow, RankedBy } from "../results.ts";
import type { SavedRun } from "../statistics/compare.ts";

const AMOUNT = v.pipe(v.number(), v.minValue(0));
const POSITIVE = v.pipe(v.number(), v.gtValue(0));
const MEASURED_ROW = v.object({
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
  countsParse: v.optional(v.boolean()),
  rankedBy: v.nullish(
    v.picklist(["warm", "warm-with-parse", "cold", "cold-with-parse", "whole-run"]),
  ),
  rankedMs: v.nullish(AMOUNT),
  rounds: v.nullish(
    v.array(v.object({ ms: POSITIVE, rankedMs: v.optional(POSITIVE), referenceMs: POSITIVE })),
  ),
});
const ROW = v.variant("status", [
  v.pipe(MEASURED_ROW, v.check(hasCurrentFields, "a row with rankedBy, rankedMs and rounds")),
  v.object({ status: v.pipe(v.string(), v.notValue("measured")) }),
]);
/** Only what a comparison relies on is checked. */
const FILE = v.object({ machine: v.object({ cpu: v.string() }), results: v.array(ROW) });

/** Before `countsParse` was a field, `rankedBy` said that too. */
type OlderRankedBy = RankedBy | "warm-with-parse" | "cold-with-parse";

const OLDER_MEASURES: Readonly<Record<OlderRankedBy, Measure>> = {
  warm: { rankedBy: "warm", countsParse: false },
  "warm-with-parse": { rankedBy: "warm", countsParse: true },
  cold: { rankedBy: "cold", countsParse: false },
  "cold-with-parse": { rankedBy: "cold", countsParse: true },
  "whole-run": { rankedBy: "whole-run", countsParse: true },
};

/** A row from before `countsParse`. The oldest also lack `rankedBy`, `rankedMs` and `rounds`. */
interface OlderRow extends Omit<MeasuredRow, keyof Measure | "rankedMs" | "rounds"> {
  readonly rankedBy?: OlderRankedBy;
  readonly rankedMs?: number;
  /** A strategy that kept something between calls was timed on first calls only. */
  readonly keepsState?: boolean;
  readonly rounds?: MeasuredRow["rounds"];
}

type SavedRow = MeasuredRow | OlderRow;

/** A row that has `countsParse` isn't migrated, so it must have all that older rows may lack. */
function hasCurrentFields(row: v.InferOutput<typeof MEASURED_ROW>): boolean {
  if (row.countsParse === undefined) return true;
  return row.rankedBy != null && row.rankedMs != null && row.rounds != null;
}

/** Returns only the rows that were measured, in today's format. */
export function readSaved(path: string): SavedRun {
  const advice = "Make one with aoc bench --save FILE.";
  const file = readDocument(path, FILE, advice);
  if (!file) throw new AocError("BAD_FILE", `${displayPath(path)} doesn't exist.`, { advice });
  const rows = file.results.filter(({ status }) => status === "measured") as SavedRow[];
  return {
    machine: file.machine as Machine,
    results: rows.map((row) => ("countsParse" in row ? row : migrate(row))),
  };
}

/**
 * Brings an older row to today's format. Such a row may have two measures: `rankedBy`, by which it
 * was ranked, and `medianBy`, by which its `medianMs` and `rounds` were timed. If the two differ,
 * its rounds are of no use, and its ranked time comes from its other fields.
 */
function migrate(row: OlderRow): MeasuredRow {
  const medianBy = measureOfMedian(row);
  // In an older sweep, a long call's row says "warm" though its time is that of a first call.
  const rankedBy = !row.rankedBy || row.rankedBy === "warm" ? medianBy : row.rankedBy;
  const measure = OLDER_MEASURES[rankedBy];
  if (rankedBy === medianBy) {
    const rounds = (row.rounds ?? []).map((round) => ({ ...round, rankedMs: round.ms }));
    return { ...row, ...measure, rankedMs: row.medianMs, rounds };
  }
  if (rankedBy === "whole-run") {
    // The saved `rankedMs` of a day's whole run could leave out its top-level code.
    return { ...row, ...measure, rankedMs: row.topLevelMs + row.parseMs + row.coldMs, rounds: [] };
  }
  return { ...row, ...measure, rankedMs: row.rankedMs ?? row.coldMs, rounds: [] };
}

/** Works out what an older row's `medianMs` is the time of. */
function measureOfMedian(row: OlderRow): RankedBy {
  if (row.isScript) return "whole-run";
  if (row.keepsState || row.medianMs === row.coldMs) return "cold";
  // In a file that has `rounds` but no `rankedBy`, a long call's rounds are first calls. The test
  // above misses those, because their `coldMs` is the first round's time and not the median.
  const hasRoundsButNoMeasure = row.rounds !== undefined && !row.rankedBy;
  return hasRoundsButNoMeasure && row.coldMs >= LONG_CALL_MS ? "cold" : "warm";
}
