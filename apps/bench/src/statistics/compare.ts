import { isDeepStrictEqual } from "node:util";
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
}

export interface Comparison {
  readonly changes: readonly Change[];
  readonly warnings: readonly string[];
}

export function compareWithSaved(saved: Saved, machine: Machine, rows: readonly Row[]): Comparison {
  const warnings = new Set<string>();
  if (describeMachine(saved.machine) !== describeMachine(machine)) {
    warnings.add(`The machine differs. The saved run had ${describeMachine(saved.machine)}.`);
  }
  const changes = rows.flatMap((row): Change[] => {
    if (row.status !== "measured") return [];
    const { puzzle, part, strategy, params, medianMs, peakRssBytes } = row;
    const old = findSavedRow(saved, row);
    if (old && old.inputHash !== row.inputHash)
      warnings.add(`The input of ${puzzle} differs from the saved run's.`);
    if (old && !isDeepStrictEqual(old.params, params)) {
      warnings.add(
        `The parameters of ${puzzle} part ${part} differ. The saved run had ${describeParams(old.params) || "none"}.`,
      );
    }
    const before = old ? { medianMs: old.medianMs, peakRssBytes: old.peakRssBytes } : null;
    const change = old ? changeSince(old, row) : { ratio: null, withinNoise: false };
    return [{ puzzle, part, strategy, params, medianMs, peakRssBytes, before, ...change }];
  });
  return { changes, warnings: [...warnings] };
}

/** Finds a row in the saved results. A saved sweep has many for a strategy, so there the size must match too. */
function findSavedRow({ results }: Saved, row: MeasuredRow): MeasuredRow | undefined {
  const candidates = rankedRows(results).filter(
    ({ puzzle, part, strategy }) => puzzle === row.puzzle && part === row.part && strategy === row.strategy,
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
