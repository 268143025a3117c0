import { normalize } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { AocError, isSameAnswer } from "@aoc-workbench/core/host";
import { summarizeAnswer } from "@aoc-workbench/terminal";
import { describeMachine, type Machine } from "../measure/machine.ts";
import type { Saved } from "../report/saved.ts";
import { describeParams } from "../report/wording.ts";
import { type MeasuredRow, type Row, type RowKey, rankedRows } from "../rows.ts";
import { median } from "./interval.ts";

export interface Change extends Pick<RowKey, "puzzle" | "part" | "strategy" | "params"> {
  readonly medianMs: number;
  readonly peakRssBytes: number;
  /** The saved figures, or `null` if the saved file lacks this row. */
  readonly before: { readonly medianMs: number; readonly peakRssBytes: number } | null;
  /** The new time over the old, without what a change in the machine's speed explains. */
  readonly ratio: number | null;
  readonly withinNoise: boolean;
  /** Says why there is no ratio. */
  readonly reason?: string;
}

export interface Comparison {
  readonly changes: readonly Change[];
  readonly warnings: readonly string[];
}

/** A smaller change in the time of parsing and the top level may be chance. */
const MIN_MOVED_MS = 5;

/** `fail` is called for each answer that has changed, though the input and the parameters have not. */
export function compareWithSaved(
  saved: Saved,
  machine: Machine,
  rows: readonly Row[],
  fail: (error: AocError) => void,
): Comparison {
  const warnings = new Set<string>();
  if (describeMachine(saved.machine) !== describeMachine(machine)) {
    warnings.add(`The machine differs. The saved run had ${describeMachine(saved.machine)}.`);
  }

  const changes = rows.flatMap((row): Change | [] => {
    if (row.status !== "measured") return [];
    const { puzzle, part, strategy, params, medianMs, peakRssBytes } = row;
    const old = findSavedRow(saved, row);
    const before = old ? { medianMs: old.medianMs, peakRssBytes: old.peakRssBytes } : null;
    const { reason, warning, error } = old ? findObstacle(old, row) : { reason: "not in the file" };
    if (warning) warnings.add(warning);
    if (error) fail(error);
    const change = reason ? { ratio: null, withinNoise: false, reason } : changeSince(old!, row);
    return { puzzle, part, strategy, params, medianMs, peakRssBytes, before, ...change };
  });
  return { changes, warnings: [...warnings] };
}

/** Finds what would make a ratio of the two times untrue. */
function findObstacle(
  old: MeasuredRow,
  row: MeasuredRow,
): { reason?: string; warning?: string; error?: AocError } {
  const { puzzle, part, strategy, answer } = row;
  if (old.answer === null || answer === null)
    return {
      reason: "answer unchecked",
      warning: "A script is compared only if a rival checks its answer in both runs.",
    };
  if (old.inputHash !== row.inputHash)
    return { reason: "another input", warning: `The input of ${puzzle} differs from the saved run's.` };
  if (!isDeepStrictEqual(old.params, row.params)) {
    const warning = `The parameters of ${puzzle} part ${part} differ. The saved run had ${describeParams(old.params) || "none"}.`;
    return { reason: "other parameters", warning };
  }
  if (!isSameAnswer(old.answer, answer)) {
    const cause = `${strategy} gives ${summarizeAnswer(answer)}, but gave ${summarizeAnswer(old.answer)} in the saved run, on the same input.`;
    const details = {
      subject: `${puzzle} part ${part}`,
      advice: "If the new answer is right, save a new run.",
    };
    return { reason: "another answer", error: new AocError("WRONG_ANSWER", cause, details) };
  }
  // Older files have no time for the top level.
  const movedMs = row.parseMs - old.parseMs + (row.topLevelMs - old.topLevelMs || 0);
  const hasMoved = Math.abs(movedMs) > MIN_MOVED_MS && movedMs / (old.medianMs - row.medianMs) > 0.5;
  const warning = `In ${strategy}, work has moved into or out of parse or the top level, which the solver's time leaves out.`;
  return hasMoved || !old.isScript !== !row.isScript ? { reason: "work has moved", warning } : {};
}

/** Finds a row in the saved results. A saved sweep has many for a strategy, so there the size must match too. */
function findSavedRow({ results }: Saved, row: MeasuredRow): MeasuredRow | undefined {
  const candidates = rankedRows(results).filter(
    // A file may have been named with `./` in one run only.
    ({ puzzle, part, strategy }) =>
      normalize(puzzle) === normalize(row.puzzle) &&
      part === row.part &&
      normalize(strategy) === normalize(row.strategy),
  );
  return candidates.length === 1
    ? candidates[0]
    : candidates.find(({ params }) => isDeepStrictEqual(params, row.params));
}

/** One round can stray this far by chance. More rounds narrow the margin. */
const DRIFT = Math.log(1.35);
/** The share of the pairs of rounds that must show a change. */
const MAJORITY = 0.6;
/** With three rounds a side or fewer, every pair counts: a third of them would be too few to judge by. */
const MIN_PAIRS = 9;

type Rounds = MeasuredRow["rounds"];

function changeSince(old: MeasuredRow, row: MeasuredRow): Pick<Change, "ratio" | "withinNoise"> {
  // Older files have no rounds.
  if (!old.rounds?.length) {
    const ratio = row.medianMs / old.medianMs;
    return { ratio, withinNoise: Math.abs(Math.log(ratio)) <= DRIFT + (old.spreadMs / old.medianMs || 0) };
  }
  const changes = changesAtSimilarSpeed(old.rounds, row.rounds);
  const typical = median(changes);
  const margin = DRIFT / Math.sqrt(Math.min(old.rounds.length, row.rounds.length));
  const clear = changes.filter((change) => Math.sign(typical) * change > margin);
  return { ratio: Math.exp(typical), withinNoise: clear.length < MAJORITY * changes.length };
}

/**
 * A saved run can't be alternated with, so its rounds are paired with new ones whose reference loop took about
 * as long. Returns the logarithm of the change for each pair in the best-matched third.
 */
function changesAtSimilarSpeed(before: Rounds, after: Rounds): number[] {
  const pairs = before.flatMap((old) =>
    after.map(({ ms, referenceMs }) => ({
      solver: Math.log(ms / old.ms),
      machine: Math.log(referenceMs / old.referenceMs),
    })),
  );
  return (
    pairs
      .sort((a, b) => Math.abs(a.machine) - Math.abs(b.machine))
      .slice(0, Math.max(MIN_PAIRS, Math.ceil(pairs.length / 3)))
      // A solver may slow down with the machine, or not at all. The median with zero takes the smaller of the
      // two changes, or none if they point opposite ways.
      .map(({ solver, machine }) => median([0, solver, solver - machine]))
  );
}
