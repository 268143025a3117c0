import { isDeepStrictEqual } from "node:util";
import { describeMachine, type Machine } from "../measure/machine.ts";
import type { Saved } from "../report/saved.ts";
import { describeParams } from "../report/wording.ts";
import { type MeasuredRow, type Row, type RowKey, ranked } from "../rows.ts";
import { logMean } from "./interval.ts";

export interface Change extends Pick<RowKey, "puzzle" | "part" | "strategy" | "params"> {
  readonly medianMs: number;
  readonly peakRssBytes: number;
  /** `null` for a row that the saved file lacks. */
  readonly before: { readonly medianMs: number; readonly peakRssBytes: number } | null;
  readonly withinNoise: boolean;
}

export interface Comparison {
  readonly changes: readonly Change[];
  readonly warnings: readonly string[];
}

export function compare(saved: Saved, machine: Machine, rows: readonly Row[]): Comparison {
  const warnings = new Set<string>();
  if (describeMachine(saved.machine) !== describeMachine(machine)) {
    warnings.add(`The machine differs. The saved run had ${describeMachine(saved.machine)}.`);
  }
  const changes = rows.flatMap((row): Change[] => {
    if (row.status !== "measured") return [];
    const { puzzle, part, strategy, params, medianMs, peakRssBytes } = row;
    const old = counterpart(saved, row);
    if (old && old.inputHash !== row.inputHash)
      warnings.add(`The input of ${puzzle} differs from the saved run's.`);
    if (old && !isDeepStrictEqual(old.params, params)) {
      warnings.add(
        `The parameters of ${puzzle} part ${part} differ. The saved run had ${describeParams(old.params) || "none"}.`,
      );
    }
    const before = old ? { medianMs: old.medianMs, peakRssBytes: old.peakRssBytes } : null;
    return [
      {
        puzzle,
        part,
        strategy,
        params,
        medianMs,
        peakRssBytes,
        before,
        withinNoise: old ? isWithinNoise(old, row) : false,
      },
    ];
  });
  return { changes, warnings: [...warnings] };
}

/** A saved sweep has many rows for a strategy, of which only the one with the same size will do. */
function counterpart({ results }: Saved, row: MeasuredRow): MeasuredRow | undefined {
  const candidates = ranked(results).filter(
    ({ puzzle, part, strategy }) => puzzle === row.puzzle && part === row.part && strategy === row.strategy,
  );
  return candidates.length === 1
    ? candidates[0]
    : candidates.find(({ params }) => isDeepStrictEqual(params, row.params));
}

/** What the reference loop doesn't catch of a machine's drift. */
const DRIFT = Math.log(1.08);
/** For a file that has no rounds and no reference. */
const DRIFT_UNCORRECTED = Math.log(1.35);
const ERRORS = 2;

/** A saved run can't be alternated with, so each round counts against the reference loop of its own process. */
function isWithinNoise(
  old: Partial<MeasuredRow> & Pick<MeasuredRow, "medianMs" | "spreadMs">,
  row: MeasuredRow,
): boolean {
  const plain = Math.log(row.medianMs / old.medianMs);
  if (old.rounds === undefined)
    return Math.abs(plain) <= DRIFT_UNCORRECTED + (old.spreadMs / old.medianMs || 0);
  const [before, after] = [old.rounds, row.rounds].map((rounds) =>
    logMean(rounds.map(({ ms, referenceMs }) => ms / referenceMs)),
  );
  const corrected = after!.mean - before!.mean;
  const margin =
    Math.min(old.rounds.length, row.rounds.length) < 3
      ? DRIFT_UNCORRECTED
      : DRIFT + ERRORS * Math.hypot(before!.error, after!.error);
  // The loop may have felt a drift that this solver didn't, so the plain times must have moved too.
  return Math.abs(corrected) <= margin || Math.sign(corrected) * plain <= DRIFT;
}
