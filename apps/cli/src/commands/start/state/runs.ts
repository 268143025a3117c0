/** Decides which runs start next, and whose output is shown. */

import { isLastStar } from "@aoc-workbench/core/host";
import {
  answerOf,
  firstUnsolved,
  hasFailed,
  inputRunOf,
  isAccepted,
  isRequiredExample,
  isUnlocked,
  type Run,
  type State,
} from "./state.ts";

/** A part that runs this long has been written, since a `todo` returns at once. */
const MAX_STUB_MS = 1000;

/** Returns the runs to start now. */
export function dueRuns(state: State): Run[] {
  return activeRuns(state).filter(({ startedAt }) => startedAt === undefined);
}

/** The first unsolved part goes first, with one example at a time beside its input. */
function activeRuns(state: State): Run[] {
  const partToSolve = firstUnsolved(state) ?? 1;
  const unfinished = (state.runs ?? []).filter(({ outcome }) => !outcome);
  const ofPartToSolve = unfinished.filter(({ part }) => part === partToSolve);
  const queue = ofPartToSolve.length > 0 ? ofPartToSolve : unfinished;
  const example = queue.find(({ isExample }) => isExample);
  const input = queue.find(({ isExample }) => !isExample);
  if (state.runsInTurn && example && input) {
    // The input waits only for an example that has to pass.
    return isRequiredExample(example) ? [example] : [input];
  }
  return [example, input].filter((run) => run !== undefined);
}

/** Output that is held may be shown later. Output that is dropped never is. */
export function outputVisibility(state: State, run: Run): "shown" | "held" | "dropped" {
  if (isAccepted(state, run.part)) return "dropped";
  if (isStub(state, run)) return run.outcome ? "dropped" : "held";
  return run.isExample || showsInputOutput(state) ? "shown" : "held";
}

export function showsInputOutput(state: State): boolean {
  return state.outputOverride ?? showsInputByDefault(state);
}

/** The input's output is held until the examples pass, since it would bury theirs. */
export function showsInputByDefault(state: State): boolean {
  const examples = (state.runs ?? []).filter(
    (run) => isRequiredExample(run) && !isAccepted(state, run.part) && !isStub(state, run),
  );
  return examples.every((run) => run.outcome && !hasFailed(run) && answerOf(run) !== null);
}

/**
 * Whether a run is of a part 2 that seems to be still the template's `todo`. The screen leaves such
 * a run out. Only a part with no puzzle to solve can be a stub: a locked one, or the last star.
 */
export function isStub(state: State, run: Run): boolean {
  if (isUnlocked(state, run.part) && !isLastStar(state.history.id, run.part)) return false;
  const { outcome, startedAt = state.now } = run;
  if (outcome === undefined) return state.now - startedAt < MAX_STUB_MS;
  if (outcome.kind !== "failed") return typeof answerOf(run) !== "string";
  // The same error as part 1's comes from `parse`, and so says nothing about this part.
  const ofPart1 = inputRunOf(state, 1)?.outcome;
  return ofPart1?.kind === "failed" && ofPart1.message === outcome.message;
}
