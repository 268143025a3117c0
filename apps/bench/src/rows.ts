import type { Step } from "@aoc-workbench/core";
import type { Input, ParamValues, PartNumber } from "@aoc-workbench/core/host";
import type { ProfileSummary } from "./measure/profile-summary.ts";
import type { Ranking } from "./statistics/ranking.ts";

/** What a time covers. A cold call is the first of its process, and a whole run has the top level too. */
export type Measure = "cold" | "whole-run" | "warm";

/**
 * A smaller gap than this decides nothing. A first call has V8's compiling of each function that it enters,
 * and a whole run has the loading too, which costs some kinds of file more than others.
 */
export const SLACK_MS: Readonly<Record<Measure, number>> = { warm: 0, cold: 0.1, "whole-run": 3 };

/** Two times can be compared only if they have the same method. */
export interface Method {
  readonly rankedBy: Measure;
  readonly countsParse: boolean;
}

/** A row's `medianMs` is the median of its rounds' `ms`, and its `rankedMs` that of theirs. */
export interface RoundTimes {
  readonly ms: number;
  readonly rankedMs: number;
  readonly referenceMs: number;
}

export interface Figures {
  /** A script has an answer only if a rival gave it. */
  readonly answer: string | null;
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
  readonly topLevelMs: number;
  readonly isScript: boolean;
  /** Each round was measured in a process of its own. */
  readonly rounds: readonly RoundTimes[];
}

export interface RowKey {
  readonly puzzle: string;
  readonly part: PartNumber;
  readonly strategy: string;
  readonly params: ParamValues;
  readonly input: Input["source"];
  readonly inputHash: string;
  readonly description?: string | undefined;
  /** The path of the file with the strategy's code. */
  readonly source: string;
  /** The step's `from` is the `strategy` of another row. */
  readonly step?: Step | undefined;
}

export interface MeasuredRow extends RowKey, Figures, Method, Ranking {
  readonly status: "measured";
  /** The median time by the row's method. */
  readonly rankedMs: number;
  readonly profile?: ProfileSummary | undefined;
}

const NO_FIGURES = {
  ...{ answer: null, medianMs: null, spreadMs: null, coldMs: null, samples: null, rounds: null },
  ...{ parseMs: null, topLevelMs: null, isScript: null },
  ...{ peakRssBytes: null, ownBytes: null, allocatedBytes: null, gcShare: null },
};
const NO_RANKING = {
  rankedBy: null,
  countsParse: null,
  rankedMs: null,
  rank: null,
  ratio: null,
  ratioLow: null,
  ratioHigh: null,
};

/** A row is `disputed` if the contest's answers differ, and then keeps its figures. */
export type UnrankedRow = RowKey &
  typeof NO_RANKING & { readonly [Name in keyof Figures]: Figures[Name] | null } & {
    readonly status: "disputed" | "failed" | "over-limit";
    readonly reason: string;
  };

/** A row of `--json` and `--save`. */
export type Row = MeasuredRow | UnrankedRow;

/** A contest compares the strategies on one part, with one input and one set of parameters. */
export interface Contest {
  readonly part: PartNumber;
  readonly params: ParamValues;
  readonly inputName: string;
  /** The measure that the command and the day ask for. A call of over a second can't have a warm one. */
  readonly wantedMeasure: Measure;
  readonly rows: readonly Row[];
  /** The groups of strategies that can't be told apart. */
  readonly closeCalls: readonly (readonly string[])[];
  readonly wasMachineBusy: boolean;
}

/** A suite has the contests of one day, of some files, or of both. `size` names the parameter that a sweep steps. */
export interface Suite<ContestType = Contest> {
  readonly name: string;
  readonly title: string;
  readonly size: string | undefined;
  /** The value that the swept part itself gives to `size`. */
  readonly ownSize: number | undefined;
  readonly contests: readonly ContestType[];
}

export function unrankedRow(
  key: RowKey,
  status: UnrankedRow["status"],
  reason: string,
): UnrankedRow {
  return { ...key, status, reason, ...NO_FIGURES, ...NO_RANKING };
}

/** Returns the contest that the summary shows: that of the last part which is solved. */
export function mainContest({ size, contests }: Suite): Contest | undefined {
  return size === undefined ? contests.findLast(({ rows }) => rows.length > 0) : undefined;
}

export function unrankedRows(rows: readonly Row[]): UnrankedRow[] {
  return rows.filter((row) => row.status !== "measured");
}

/** Returns the rows that have a rank, fastest first. */
export function rankedRows(rows: readonly Row[]): MeasuredRow[] {
  return rows
    .filter((row): row is MeasuredRow => row.status === "measured")
    .sort((a, b) => a.rankedMs - b.rankedMs);
}

/** Returns the rows that were to be timed warm, and have first calls since a call takes over a second. */
export function rowsLeftCold({ rows, wantedMeasure }: Contest): MeasuredRow[] {
  return rankedRows(rows).filter(({ rankedBy }) => rankedBy !== wantedMeasure);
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
