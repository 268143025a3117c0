import type { Params } from "@aoc-workbench/core";
import type { PartNumber } from "@aoc-workbench/core/host";
import type { Input } from "@aoc-workbench/runner";
import type { ProfileSummary } from "./measure/profile-summary.ts";

export interface Figures {
  readonly answer: string;
  readonly medianMs: number;
  /** The samples' median distance from their median. */
  readonly spreadMs: number;
  readonly coldMs: number;
  readonly samples: number;
  readonly peakRssBytes: number;
}

export interface RowKey {
  readonly puzzle: string;
  readonly part: PartNumber;
  readonly strategy: string;
  readonly params: Params;
  readonly input: Input["source"];
  readonly inputHash: string;
}

export interface MeasuredRow extends RowKey, Figures {
  /** `disputed` where the answers to the question differ, which makes the times meaningless. */
  readonly status: "measured" | "disputed";
  readonly profile?: ProfileSummary;
}

export interface EmptyRow extends RowKey, Record<keyof Figures, null> {
  readonly status: "failed" | "over-limit";
  readonly reason: string;
}

/** A row of `--json` and `--save`. */
export type Row = MeasuredRow | EmptyRow;

/** Every strategy's row for one question: a part, an input and its parameters. */
export interface Contest {
  readonly part: PartNumber;
  readonly params: Params;
  readonly inputName: string;
  readonly rows: readonly Row[];
}

/** What was measured of one day. In a sweep, `size` names the parameter in which the contests differ. */
export interface DayResult {
  readonly puzzle: string;
  readonly title: string;
  readonly size: string | undefined;
  readonly contests: readonly Contest[];
}

export function emptyRow(key: RowKey, status: EmptyRow["status"], reason: string): EmptyRow {
  const figures = {
    answer: null,
    medianMs: null,
    spreadMs: null,
    coldMs: null,
    samples: null,
    peakRssBytes: null,
  };
  return { ...key, status, reason, ...figures };
}

export function hasFigures(row: Row): row is MeasuredRow {
  return row.status === "measured" || row.status === "disputed";
}

export function isDisputed({ rows }: Contest): boolean {
  return rows.some(({ status }) => status === "disputed");
}

/** In the order of their first row. */
export function strategyNames(contests: readonly Contest[]): string[] {
  return [...new Set(contests.flatMap(({ rows }) => rows.map(({ strategy }) => strategy)))];
}
