/** Which runs start next, and whose printing is shown. */

import { isLastStar } from "@aoc-workbench/core/host";
import {
  answerOf,
  firstUnsolved,
  hasFailed,
  inputRunOf,
  isAccepted,
  isUnlocked,
  type Run,
  type State,
} from "./state.ts";

/** A locked part that has run this long is more than a `todo`. */
const LONGEST_TODO_MS = 1000;

/** The first unsolved part goes first. A part's examples run in turn, and its input beside them. */
export function dueRuns(state: State): Run[] {
  const first = firstUnsolved(state) ?? 1;
  const open = (state.runs ?? []).filter(({ outcome }) => !outcome);
  const ofFirst = open.filter(({ part }) => part === first);
  const inLine = ofFirst.length > 0 ? ofFirst : open;
  const next = [inLine.find(({ isExample }) => isExample), inLine.find(({ isExample }) => !isExample)];
  return next
    .filter((run) => run !== undefined)
    .slice(0, state.runsInTurn ? 1 : 2)
    .filter(({ startedAt }) => startedAt === undefined);
}

export function printingOf(state: State, run: Run): "shown" | "held" | "dropped" {
  if (isAccepted(state, run.part)) return "dropped";
  if (isUnbegun(state, run)) return run.outcome ? "dropped" : "held";
  return run.isExample || (state.showsInput ?? showsInputByRule(state)) ? "shown" : "held";
}

/** The input's printing would bury that of an example which runs, or hasn't given its answer. */
export function showsInputByRule(state: State): boolean {
  return !state.runs?.some((run) => {
    if (!run.isExample || isAccepted(state, run.part) || isUnbegun(state, run)) return false;
    return !run.outcome || hasFailed(run) || (answerOf(run) === null && run.job?.expected !== undefined);
  });
}

/** Whether a run is of a part that isn't unlocked or has no answer, and shows no sign of having been written. */
export function isUnbegun(state: State, run: Run): boolean {
  if (isUnlocked(state, run.part) && !isLastStar(state.history.id, run.part)) return false;
  const { outcome, startedAt = state.now } = run;
  if (outcome === undefined) return state.now - startedAt < LONGEST_TODO_MS;
  if (outcome.kind !== "failed") return typeof answerOf(run) !== "string";
  // A fault in `parse` is part 1's too.
  const before = inputRunOf(state, 1)?.outcome;
  return before?.kind === "failed" && before.message === outcome.message;
}
