/** Decides which runs start next, and whose output is shown. */

import { isLastStar } from "@aoc-workbench/core/host";
import {
  answerOf,
  firstUnsolved,
  hasFailed,
  inputRunOf,
  isAccepted,
  isDecisive,
  isUnlocked,
  type Run,
  type State,
} from "./state.ts";

/** Part 2 is hidden until it unlocks, unless it runs this long, which a `todo` never would. */
const MAX_STUB_MS = 1000;

/** Returns the runs to start. The first unsolved part goes first, with one example at a time beside its input. */
export function dueRuns(state: State): Run[] {
  const first = firstUnsolved(state) ?? 1;
  const unfinished = (state.runs ?? []).filter(({ outcome }) => !outcome);
  const ofFirstPart = unfinished.filter(({ part }) => part === first);
  const queue = ofFirstPart.length > 0 ? ofFirstPart : unfinished;
  const example = queue.find(({ isExample }) => isExample);
  const input = queue.find(({ isExample }) => !isExample);
  // Where runs take turns, the input waits only for an example that can fail.
  const next =
    state.runsInTurn && example && !isDecisive(example) ? [input, example] : [example, input];
  return next
    .filter((run) => run !== undefined)
    .slice(0, state.runsInTurn ? 1 : 2)
    .filter(({ startedAt }) => startedAt === undefined);
}

export function outputVisibility(state: State, run: Run): "shown" | "held" | "dropped" {
  if (isAccepted(state, run.part)) return "dropped";
  if (isStub(state, run)) return run.outcome ? "dropped" : "held";
  return run.isExample || showsInputOutput(state) ? "shown" : "held";
}

export function showsInputOutput(state: State): boolean {
  return state.outputOverride ?? showsInputByDefault(state);
}

/** The input's output is hidden while an example runs or fails, since it would bury the example's. */
export function showsInputByDefault(state: State): boolean {
  return !state.runs?.some((run) => {
    if (!isDecisive(run) || isAccepted(state, run.part) || isStub(state, run)) return false;
    return !run.outcome || hasFailed(run) || answerOf(run) === null;
  });
}

/** Whether a run's part is locked or is the last star, and seems not to have been written yet. */
export function isStub(state: State, run: Run): boolean {
  if (isUnlocked(state, run.part) && !isLastStar(state.history.id, run.part)) return false;
  const { outcome, startedAt = state.now } = run;
  if (outcome === undefined) return state.now - startedAt < MAX_STUB_MS;
  if (outcome.kind !== "failed") return typeof answerOf(run) !== "string";
  // The same error as part 1's comes from `parse`, and so says nothing about this part.
  const firstOutcome = inputRunOf(state, 1)?.outcome;
  return firstOutcome?.kind === "failed" && firstOutcome.message === outcome.message;
}
