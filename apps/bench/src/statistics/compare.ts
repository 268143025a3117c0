/** Sets each row beside its saved one, and gives a ratio only if both timed the same work. */

import { normalize } from "node:path";
import { AocError, isSameAnswer } from "@aoc-workbench/core/host";
import { isFileName } from "@aoc-workbench/runner";
import { summarizeAnswer } from "@aoc-workbench/terminal";
import { describeMachine, type Machine } from "../measure/machine.ts";
import { describeMeasure, describeParams } from "../names.ts";
import type { MeasuredRow, Row, RowKey } from "../results.ts";
import { changeSince } from "./change.ts";

/** A smaller change in the time of parsing and top-level code may be chance. */
const MIN_MOVED_MS = 5;
/** Work has moved if that explains more than this share of a change. */
const MIN_MOVED_SHARE = 0.5;

export interface SavedRun {
  readonly machine: Machine;
  readonly results: readonly MeasuredRow[];
}

/** One of the `changes` in the JSON document. */
export interface Change extends Pick<RowKey, "puzzle" | "part" | "strategy" | "params"> {
  /** The row's `rankedMs`. */
  readonly medianMs: number;
  readonly peakRssBytes: number;
  /** The saved figures, or `null` if the saved run has none for this row by its measure. */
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
  /** One for each answer that has changed, though the input and the parameters have not. */
  readonly errors: readonly AocError[];
}

/** A difference between two rows that would make the ratio of their times untrue. */
interface Mismatch {
  readonly reason: string;
  readonly warning?: string;
  readonly error?: AocError;
}

export function compareWithSaved(
  saved: SavedRun,
  machine: Machine,
  rows: readonly Row[],
): Comparison {
  const changes: Change[] = [];
  const warnings = new Set<string>();
  const errors: AocError[] = [];

  const savedMachine = describeMachine(saved.machine);
  if (savedMachine !== describeMachine(machine)) {
    warnings.add(`The machine differs. The saved run had ${savedMachine}.`);
  }
  for (const row of rows) {
    if (row.status !== "measured") continue;
    const old = findSavedRow(saved, row);
    const figures = figuresToCompare(old, row);
    const mismatch = old ? findMismatch(old, row) : { reason: "not in the file" };
    if (mismatch) {
      changes.push({ ...figures, ratio: null, withinNoise: false, reason: mismatch.reason });
      if (mismatch.warning) warnings.add(mismatch.warning);
      if (mismatch.error) errors.push(mismatch.error);
    } else {
      changes.push({ ...figures, ...changeSince(old!, row) });
    }
  }
  return { changes, warnings: [...warnings], errors };
}

function figuresToCompare(
  old: MeasuredRow | undefined,
  row: MeasuredRow,
): Omit<Change, "ratio" | "withinNoise"> {
  const { puzzle, part, strategy, params, rankedMs, peakRssBytes } = row;
  const figures = { puzzle, part, strategy, params, medianMs: rankedMs, peakRssBytes };
  if (old === undefined || !hasSameMeasure(old, row)) return { ...figures, before: null };
  return { ...figures, before: { medianMs: old.rankedMs, peakRssBytes: old.peakRssBytes } };
}

function findMismatch(old: MeasuredRow, row: MeasuredRow): Mismatch | undefined {
  const { puzzle, part, strategy } = row;
  if (old.answer === null || row.answer === null) {
    const warning = "A script is compared only if another solution checks its answer in both runs.";
    return { reason: "answer unchecked", warning };
  }
  if (old.inputHash !== row.inputHash) {
    const warning = `The input of ${puzzle} differs from the saved run's.`;
    return { reason: "another input", warning };
  }
  if (!hasSameParams(old, row)) {
    const problem = `The parameters of ${puzzle} part ${part} differ.`;
    const oldParams = describeParams(old.params) || "none";
    return { reason: "other parameters", warning: `${problem} The saved run had ${oldParams}.` };
  }
  if (!isSameAnswer(old.answer, row.answer)) {
    const gives = `${strategy} gives ${summarizeAnswer(row.answer)}`;
    const gave = `gave ${summarizeAnswer(old.answer)} in the saved run, on the same input`;
    const error = new AocError("WRONG_ANSWER", `${gives}, but ${gave}.`, {
      subject: `${puzzle} part ${part}`,
      advice: "If the new answer is right, save a new run.",
    });
    return { reason: "another answer", error };
  }
  if (!hasSameMeasure(old, row)) {
    const measures = `${describeMeasure(old)}, and this one ${describeMeasure(row)}`;
    const advice = "If --warm is not the difference, save a new run.";
    return { reason: "another measure", warning: `The saved run timed ${measures}. ${advice}` };
  }
  if (hasWorkMoved(old, row)) {
    const places = "parse or top-level code, which this time leaves out";
    const warning = `In ${strategy}, work has moved into or out of ${places}.`;
    return { reason: "work has moved", warning };
  }
  return undefined;
}

/** A parameter that the strategy doesn't take now makes no difference to it. */
function hasSameParams(old: MeasuredRow, { params }: MeasuredRow): boolean {
  return Object.keys(params).every((name) => old.params[name] === params[name]);
}

function hasSameMeasure(old: MeasuredRow, row: MeasuredRow): boolean {
  return old.rankedBy === row.rankedBy && old.countsParse === row.countsParse;
}

/**
 * Whether a clear change is mostly work that has moved into or out of untimed code: the parsing and
 * top-level code that the measure leaves out. Their time then grows as the measured time falls, or
 * the other way round, so the quotient below is positive in both cases.
 */
function hasWorkMoved(old: MeasuredRow, row: MeasuredRow): boolean {
  let untimedGrowthMs = 0;
  if (row.rankedBy !== "whole-run") untimedGrowthMs += growthMs(old.topLevelMs, row.topLevelMs);
  if (!row.countsParse) untimedGrowthMs += growthMs(old.parseMs, row.parseMs);
  const timedGainMs = old.rankedMs - row.rankedMs;
  return (
    Math.abs(untimedGrowthMs) > MIN_MOVED_MS &&
    untimedGrowthMs / timedGainMs > MIN_MOVED_SHARE &&
    !changeSince(old, row).withinNoise
  );
}

/** An older file lacks the times of parsing and top-level code. */
function growthMs(oldMs: number | undefined, newMs: number): number {
  return oldMs === undefined ? 0 : newMs - oldMs;
}

/** A saved sweep has many rows for a strategy, so there the size must match too. */
function findSavedRow({ results }: SavedRun, row: MeasuredRow): MeasuredRow | undefined {
  const name = fullName(row);
  const candidates = results.filter((old) => old.part === row.part && fullName(old) === name);
  if (candidates.length === 1) return candidates[0];
  return candidates.find((old) => hasSameParams(old, row));
}

/**
 * A file's strategy is labelled `quick` when the file races alone, and `a.ts:quick` otherwise. This
 * gives both the same name, whether or not the file was named with `./`.
 */
function fullName({ puzzle, strategy }: RowKey): string {
  const namesItsFile = strategy.split(":").some(isFileName);
  return normalize(namesItsFile ? strategy : `${puzzle}:${strategy}`);
}
