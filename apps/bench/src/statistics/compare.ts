/** Sets each row beside its saved one, and gives a ratio only where like meets like. */
import { normalize } from "node:path";
import { AocError, isSameAnswer } from "@aoc-workbench/core/host";
import { isFileName } from "@aoc-workbench/runner";
import { summarizeAnswer } from "@aoc-workbench/terminal";
import { describeMachine, type Machine } from "../measure/machine.ts";
import type { Saved } from "../report/saved.ts";
import { describeMethod, describeParams } from "../report/wording.ts";
import type { MeasuredRow, Row, RowKey } from "../rows.ts";
import { changeSince } from "./change.ts";

export interface Change extends Pick<RowKey, "puzzle" | "part" | "strategy" | "params"> {
  /** The time on which the row is ranked. */
  readonly medianMs: number;
  readonly peakRssBytes: number;
  /** The saved figures, or `null` if the saved file has none for this row by its method. */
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

/** What would make a ratio of two times untrue. */
interface Obstacle {
  readonly reason: string;
  readonly warning?: string;
  readonly error?: AocError;
}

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

  const measured = rows.filter((row) => row.status === "measured");
  const changes = measured.map((row): Change => {
    const { puzzle, part, strategy, params, rankedMs, peakRssBytes } = row;
    const old = findSavedRow(saved, row);
    const before =
      old && hasSameMethod(old, row)
        ? { medianMs: old.rankedMs, peakRssBytes: old.peakRssBytes }
        : null;
    const figures = { puzzle, part, strategy, params, medianMs: rankedMs, peakRssBytes, before };
    const obstacle = old ? findObstacle(old, row) : { reason: "not in the file" };
    if (obstacle === undefined) return { ...figures, ...changeSince(old!, row) };
    if (obstacle.warning) warnings.add(obstacle.warning);
    if (obstacle.error) fail(obstacle.error);
    return { ...figures, ratio: null, withinNoise: false, reason: obstacle.reason };
  });
  return { changes, warnings: [...warnings] };
}

function findObstacle(old: MeasuredRow, row: MeasuredRow): Obstacle | undefined {
  const { puzzle, part, strategy, answer } = row;
  if (old.answer === null || answer === null)
    return {
      reason: "answer unchecked",
      warning: "A script is compared only if a rival checks its answer in both runs.",
    };
  if (old.inputHash !== row.inputHash)
    return {
      reason: "another input",
      warning: `The input of ${puzzle} differs from the saved run's.`,
    };
  if (!hasSameParams(old, row)) {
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
  if (!hasSameMethod(old, row)) {
    const warning = `The saved run timed ${describeMethod(old)}, and this one ${describeMethod(row)}. If --warm is not the difference, save a new run.`;
    return { reason: "another measure", warning };
  }
  if (hasWorkMoved(old, row)) {
    const warning = `In ${strategy}, work has moved into or out of parse or the top level, which this time leaves out.`;
    return { reason: "work has moved", warning };
  }
  return undefined;
}

/** A parameter that the strategy doesn't take now makes no difference to it. */
function hasSameParams(old: MeasuredRow, { params }: MeasuredRow): boolean {
  return Object.keys(params).every((name) => old.params[name] === params[name]);
}

function hasSameMethod(old: MeasuredRow, row: MeasuredRow): boolean {
  return old.rankedBy === row.rankedBy && old.countsParse === row.countsParse;
}

/** Whether the time has clearly changed, and what it leaves out has changed the other way by over half as much. */
function hasWorkMoved(old: MeasuredRow, row: MeasuredRow): boolean {
  // An older file lacks these times.
  const growthOf = (name: "topLevelMs" | "parseMs"): number => row[name] - old[name] || 0;
  const movedMs =
    (row.rankedBy === "whole-run" ? 0 : growthOf("topLevelMs")) +
    (row.countsParse ? 0 : growthOf("parseMs"));
  const explainsChange = movedMs / (old.rankedMs - row.rankedMs) > 0.5;
  return Math.abs(movedMs) > MIN_MOVED_MS && explainsChange && !changeSince(old, row).withinNoise;
}

/** Finds a row in the saved results. A saved sweep has many for a strategy, so there the size must match too. */
function findSavedRow({ results }: Saved, row: MeasuredRow): MeasuredRow | undefined {
  const candidates = results.filter(
    (old) => old.part === row.part && fullName(old) === fullName(row),
  );
  return candidates.length === 1
    ? candidates[0]
    : candidates.find((old) => hasSameParams(old, row));
}

/** Names a strategy in the same way whoever its rivals were, and whether or not its file was named with `./`. */
function fullName({ puzzle, strategy }: RowKey): string {
  const namesItsFile = strategy.split(":").some(isFileName);
  return normalize(namesItsFile ? strategy : `${puzzle}:${strategy}`);
}
