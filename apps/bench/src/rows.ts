import type { Input, ParamValues, PartNumber } from "@aoc-workbench/core/host";
import type { ProfileSummary } from "./measure/profile-summary.ts";
import type { Ranking } from "./statistics/ranking.ts";

export interface Figures {
  readonly answer: string;
  /** The median of the rounds' medians. */
  readonly medianMs: number;
  /** The samples' median distance from their median. */
  readonly spreadMs: number;
  /** The median of the first calls, each of which had a fresh process. */
  readonly coldMs: number;
  readonly samples: number;
  readonly peakRssBytes: number;
  readonly ownBytes: number;
  readonly allocatedBytes: number;
  readonly gcShare: number;
  readonly parseMs: number;
  readonly keepsState: boolean;
  /** Each round was measured in a process of its own. */
  readonly rounds: readonly { readonly ms: number; readonly referenceMs: number }[];
}

export interface RowKey {
  readonly puzzle: string;
  readonly part: PartNumber;
  readonly strategy: string;
  readonly params: ParamValues;
  readonly input: Input["source"];
  readonly inputHash: string;
  readonly description?: string | undefined;
}

export interface MeasuredRow extends RowKey, Figures, Ranking {
  /** The status is `disputed` if the contest's answers differ, which makes the times meaningless. */
  readonly status: "measured" | "disputed";
  /** Whether the rank and the ratios come from `medianMs` or from `coldMs`. It is the same throughout a contest. */
  readonly rankedBy: "warm" | "cold";
  readonly profile?: ProfileSummary | undefined;
}

export interface EmptyRow extends RowKey, Record<keyof Figures | keyof Ranking | "rankedBy", null> {
  readonly status: "failed" | "over-limit";
  readonly reason: string;
}

/** A row of `--json` and `--save`. */
export type Row = MeasuredRow | EmptyRow;

/** A contest compares the strategies on one part, with one input and one set of parameters. */
export interface Contest {
  readonly part: PartNumber;
  readonly params: ParamValues;
  readonly inputName: string;
  /** In a sweep, whether this size is the puzzle's own. */
  readonly isOwnSize: boolean;
  readonly rows: readonly Row[];
  /** The groups of strategies that can't be told apart. */
  readonly closeCalls: readonly (readonly string[])[];
  readonly wasMachineBusy: boolean;
}

/** A suite has the contests of one day, of some files, or of both. `size` names the parameter that a sweep steps. */
export interface SuiteResult {
  readonly name: string;
  readonly title: string;
  readonly size: string | undefined;
  readonly contests: readonly Contest[];
}

export function emptyRow(key: RowKey, status: EmptyRow["status"], reason: string): EmptyRow {
  const times = {
    answer: null,
    medianMs: null,
    spreadMs: null,
    coldMs: null,
    samples: null,
    parseMs: null,
    rounds: null,
  };
  const costs = { peakRssBytes: null, ownBytes: null, allocatedBytes: null, gcShare: null, keepsState: null };
  return {
    ...key,
    status,
    reason,
    ...times,
    ...costs,
    rankedBy: null,
    rank: null,
    ratio: null,
    ratioLow: null,
    ratioHigh: null,
  };
}

/** Returns the rows that have a rank, fastest first. */
export function rankedRows(rows: readonly Row[]): MeasuredRow[] {
  return rows
    .filter((row): row is MeasuredRow => row.status === "measured")
    .sort((a, b) => rankedMs(a) - rankedMs(b));
}

export function rankedMs({ rankedBy, coldMs, medianMs }: MeasuredRow): number {
  return rankedBy === "cold" ? coldMs : medianMs;
}

export function isRankedCold({ rows }: Pick<Contest, "rows">): boolean {
  return rows.some(({ rankedBy }) => rankedBy === "cold");
}

/** Returns the rows that no other row clearly beats. */
export function winners(rows: readonly Row[]): MeasuredRow[] {
  return rankedRows(rows).filter(({ rank }) => rank === 1);
}

export function sizeOf({ params }: Pick<RowKey, "params">, size: string): number {
  return Number(params[size]);
}

export function isDisputed({ rows }: Contest): boolean {
  return rows.some(({ status }) => status === "disputed");
}

export function strategyNames(contests: readonly Contest[]): string[] {
  return [...new Set(contests.flatMap(({ rows }) => rows.map(({ strategy }) => strategy)))];
}
