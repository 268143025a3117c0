/**
 * Decides what becomes of the submission that `s` has requested. The step is worked out afresh from
 * the state after every event, so it always goes by the latest results and replies.
 */

import { isLastStar, type PartNumber } from "@aoc-workbench/core/host";
import { LAST_STAR_ANSWER } from "@aoc-workbench/site";
import { lockedUntil, lostSubmissions, submissionText } from "@aoc-workbench/store";
import { findRefusal, findWarnings } from "../../../submitting/guards.ts";
import {
  examplesOf,
  firstUnsolved,
  hasFailed,
  inputRunOf,
  isAwaitingPage,
  isRequiredExample,
  type State,
} from "./state.ts";

export type WaitReason = "reply" | "answer" | "page" | "example" | "lock-out";

export type Step =
  | { readonly kind: "refuse"; readonly reason: string }
  | { readonly kind: "wait"; readonly on: WaitReason }
  | { readonly kind: "ask"; readonly answer: string; readonly warnings: readonly string[] }
  | { readonly kind: "send"; readonly part: PartNumber; readonly answer: string };

/** Returns `undefined` if no submission is requested. */
export function nextStep(state: State): Step | undefined {
  const { submission, history, now } = state;
  if (submission === undefined) return undefined;
  const { part, confirmed = [] } = submission;
  if (state.awaitsReply) return waitFor("reply");
  if (part !== firstUnsolved(state)) return refuse(`Part ${part} is not the one to solve.`);
  const answer = answerOrStep(state, part);
  if (typeof answer !== "string") return answer;

  const refusal = findRefusal(history, part, answer, now);
  if (refusal?.kind === "picture") {
    return refuse(`${refusal.reason} Return the letters as a string.`);
  }
  // These two kinds become a warning and a wait, below.
  const isMild = refusal?.kind === "sent-before" || refusal?.kind === "locked-out";
  if (refusal && !isMild) return refuse(refusal.reason);
  // The page may show that a lost submission was right.
  if (hasLostSubmission(state) && state.pageStatus === "fetching") return waitFor("page");

  const warnings = warningsAbout(state, part, answer);
  if (refusal?.kind === "sent-before") warnings.push(refusal.reason);
  const unconfirmed = warnings.filter((warning) => !confirmed.includes(warning));
  if (unconfirmed.length > 0) return { kind: "ask", answer, warnings: unconfirmed };

  if (isAwaitingPage(state, part)) return waitFor("page");
  if (awaitsExample(state)) return waitFor("example");
  if (lockedUntil(history) > now) return waitFor("lock-out");
  return { kind: "send", part, answer };
}

/** Whether the submission is held up by an example that is still running. `y` ends that wait. */
export function awaitsExample(state: State): boolean {
  const { submission } = state;
  if (submission === undefined || submission.confirmed) return false;
  return examplesOf(state, submission.part).some((run) => isRequiredExample(run) && !run.outcome);
}

export function hasLostSubmission({ history }: State): boolean {
  return lostSubmissions(history).length > 0;
}

/** Returns the text to submit, or the step to take while there is none. */
function answerOrStep(state: State, part: PartNumber): string | Step {
  if (isLastStar(state.history.id, part)) return LAST_STAR_ANSWER;
  if (state.loadError !== undefined) return refuse("The day doesn't load.");
  const run = inputRunOf(state, part);
  if (state.runs && !run) return refuse(`The day has no part ${part}. Add it to definePuzzle.`);
  const outcome = run?.outcome;
  if (outcome === undefined) return waitFor("answer");
  if (outcome.kind === "skipped") return refuse("There is no input yet.");
  if (outcome.kind !== "returned") return refuse(`Part ${part} fails on your input.`);
  if (outcome.answer === null) return refuse(`Part ${part} is not solved yet.`);
  return submissionText(outcome.answer);
}

function warningsAbout(state: State, part: PartNumber, answer: string): string[] {
  const warnings = findWarnings(state.history, part, answer, {
    hasFailed: examplesOf(state, part).filter(isRequiredExample).some(hasFailed),
    jobs: inputRunOf(state, part)?.exampleJobs ?? [],
  });
  if (hasLostSubmission(state) && state.pageStatus === "failed") {
    warnings.push("An earlier reply was lost, and the page can't tell more.");
  }
  return warnings;
}

function refuse(reason: string): Step {
  return { kind: "refuse", reason };
}

function waitFor(on: WaitReason): Step {
  return { kind: "wait", on };
}
