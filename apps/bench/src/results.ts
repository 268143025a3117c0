/**
 * The results that `measure/` gives, `statistics/` ranks and `report/` draws.
 *
 * - A solution is a day, a file or a script. It has one or more strategies for each of its parts.
 * - A race measures the strategies of one part, on one input and one set of parameters.
 * - A round measures one strategy once, in a fresh process. A race has several for each strategy.
 * - A row is one strategy's result in one race. Rows are printed by `--json` and stored by
 *   `--save`, so their fields are a file format.
 * - A suite has the races between the same solutions: one for each part, or for each size of a
 *   sweep.
 * - A sweep races one part at many values of a parameter, which is called its size.
 */

import type { Step } from "@aoc-workbench/core";
import type { Input, ParamValues, PartNumber } from "@aoc-workbench/core/host";
import type { ProfileSummary } from "./measure/profile-summary.ts";

/**
 * - `cold` is the solver's first call in a process.
 * - `whole-run` is that call, with the parsing and the top-level code before it.
 * - `warm` is a call after many others, once the JIT has settled.
 */
export type RankedBy = "cold" | "whole-run" | "warm";

/** What a time covers. Two times can be compared only if they have the same measure. */
export interface Measure {
  readonly rankedBy: RankedBy;
  readonly countsParse: boolean;
}

/**
 * Two times that differ by less than this count as equal. A first call includes V8's compiling of
 * each function that it enters. A whole run also includes loading, which costs some kinds of file
 * more than others.
 */
export const MIN_GAP_MS: Readonly<Record<RankedBy, number>> = {
  warm: 0,
  cold: 0.1,
  "whole-run": 3,
};

/** Returns the smallest gap that counts in a race. Its measures differ only in a sweep. */
export function minGapMsOf(measures: readonly Measure[]): number {
  return Math.min(...measures.map(({ rankedBy }) => MIN_GAP_MS[rankedBy]));
}

/** Says what a row is about. */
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

export interface RoundTimes {
  /** The time of the median warm call, or else of the first call. */
  readonly ms: number;
  /** The time by the row's measure. It differs from `ms` only in a whole run. */
  readonly rankedMs: number;
  /** The time of the reference loop, which shows how fast the machine was just then. */
  readonly referenceMs: number;
}

export interface Figures {
  /** A script has an answer only if another solution gave the one that it prints. */
  readonly answer: string | null;
  /** The median of the rounds' `ms`. */
  readonly medianMs: number;
  /** The samples' median distance from their median. */
  readonly spreadMs: number;
  /** The median of the first calls. */
  readonly coldMs: number;
  readonly samples: number;
  /** The peak resident size of the whole process. */
  readonly peakRssBytes: number;
  /** How far the first call raised the resident size. */
  readonly ownBytes: number;
  readonly allocatedBytes: number;
  /** The share of a call's time that goes to garbage collection. */
  readonly gcShare: number;
  readonly parseMs: number;
  readonly topLevelMs: number;
  readonly isScript: boolean;
  readonly rounds: readonly RoundTimes[];
}

export interface MeasuredRow extends RowKey, Figures, Measure {
  readonly status: "measured";
  /** The median of the rounds' `rankedMs`. */
  readonly rankedMs: number;
  readonly profile?: ProfileSummary | undefined;
}

export interface Ranking {
  /** 1 plus the number of strategies that clearly beat this one. */
  readonly rank: number;
  /** This strategy's time over that of the fastest. */
  readonly ratio: number;
  /** The ends of the ratio's interval are `null` if the rounds were too few to know them. */
  readonly ratioLow: number | null;
  readonly ratioHigh: number | null;
}

export interface RankedRow extends MeasuredRow, Ranking {}

const NO_FIGURES: Readonly<Record<keyof Figures, null>> = {
  answer: null,
  medianMs: null,
  spreadMs: null,
  coldMs: null,
  samples: null,
  rounds: null,
  parseMs: null,
  topLevelMs: null,
  isScript: null,
  peakRssBytes: null,
  ownBytes: null,
  allocatedBytes: null,
  gcShare: null,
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

type OrNull<Fields> = { readonly [Name in keyof Fields]: Fields[Name] | null };

/** A row that can't be ranked has the same fields as one that can, with `null` in them. */
export interface UnrankedRow extends RowKey, OrNull<Figures>, Readonly<typeof NO_RANKING> {
  /** All measured rows are `disputed` if the race's answers differ. They keep their figures. */
  readonly status: "disputed" | "failed" | "over-limit";
  readonly reason: string;
}

export type Row = RankedRow | UnrankedRow;

export interface MeasuredRace {
  readonly part: PartNumber;
  readonly params: ParamValues;
  readonly inputName: string;
  /** What the command and the day ask to rank by. A call of over a second is never timed warm. */
  readonly wantedRankedBy: RankedBy;
  /** A part that is not solved yet has no rows. */
  readonly rows: readonly (MeasuredRow | UnrankedRow)[];
  readonly wasMachineBusy: boolean;
}

export interface RankedRace extends MeasuredRace {
  readonly rows: readonly Row[];
  /** The groups of strategies that are too close to call. */
  readonly closeGroups: readonly (readonly string[])[];
}

export interface SuiteInfo {
  readonly name: string;
  readonly title: string;
  /** In a sweep, the name of the parameter that varies. */
  readonly sizeParam: string | undefined;
  /** In a sweep, the value that the puzzle itself gives to that parameter. */
  readonly ownSize: number | undefined;
}

export interface Suite extends SuiteInfo {
  readonly races: readonly RankedRace[];
}

export function unrankedRow(
  key: RowKey,
  status: UnrankedRow["status"],
  reason: string,
): UnrankedRow {
  return { ...key, status, reason, ...NO_FIGURES, ...NO_RANKING };
}

/** Returns the race that the summary shows: that of the last solved part. A sweep has none. */
export function mainRace({ sizeParam, races }: Suite): RankedRace | undefined {
  if (sizeParam !== undefined) return undefined;
  return races.findLast(({ rows }) => rows.length > 0);
}

export function unrankedRows(rows: readonly Row[]): UnrankedRow[] {
  return rows.filter((row) => row.status !== "measured");
}

/** Returns the rows that have a rank. */
export function fastestFirst(rows: readonly Row[]): RankedRow[] {
  return rows.filter((row) => row.status === "measured").sort((a, b) => a.rankedMs - b.rankedMs);
}

/** Returns the rows that have a rank. */
export function slowestFirst(rows: readonly Row[]): RankedRow[] {
  return fastestFirst(rows).reverse();
}

/** Returns the rows that were to be timed warm, and were not, since a call takes over a second. */
export function rowsNotWarmed({ rows, wantedRankedBy }: RankedRace): RankedRow[] {
  return fastestFirst(rows).filter(({ rankedBy }) => rankedBy !== wantedRankedBy);
}

/** Returns each round's time by the row's measure. */
export function timesOf({ rounds }: Pick<Figures, "rounds">): number[] {
  return rounds.map(({ rankedMs }) => rankedMs);
}

export function sizeOf({ params }: Pick<RowKey, "params">, sizeParam: string): number {
  return Number(params[sizeParam]);
}

export function isDisputed({ rows }: RankedRace): boolean {
  return rows.some(({ status }) => status === "disputed");
}

export function rowsOf(races: readonly RankedRace[]): Row[] {
  return races.flatMap(({ rows }) => rows);
}

export function strategyNames(races: readonly RankedRace[]): string[] {
  return [...new Set(rowsOf(races).map(({ strategy }) => strategy))];
}
