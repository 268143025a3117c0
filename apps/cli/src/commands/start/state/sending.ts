/** Decides the next step of a pending send. */

import { isLastStar, type PartNumber } from "@aoc-workbench/core/host";
import { LAST_STAR_ANSWER } from "@aoc-workbench/site";
import { lockedUntil, lostSubmissions, submissionText } from "@aoc-workbench/store";
import { findBlocker, findWarnings } from "../../../submitting/guards.ts";
import {
  examplesOf,
  firstUnsolved,
  hasFailed,
  inputRunOf,
  isDecisive,
  type State,
} from "./state.ts";

export type Step =
  | { readonly kind: "refuse"; readonly reason: string }
  | { readonly kind: "wait"; readonly on: "reply" | "answer" | "page" | "example" | "lock-out" }
  | { readonly kind: "ask"; readonly warnings: readonly string[] }
  | { readonly kind: "send"; readonly part: PartNumber; readonly answer: string };

export function nextStep(state: State): Step | undefined {
  const { send, history, now, page } = state;
  if (send === undefined) return undefined;
  const { part, confirmed } = send;
  if (state.awaitsReply) return { kind: "wait", on: "reply" };
  if (part !== firstUnsolved(state)) return refuse(`Part ${part} is not the one to solve.`);
  const answer = answerOnScreen(state, part);
  if (typeof answer !== "string") return answer;

  const blocker = findBlocker(history, part, answer, now);
  if (blocker?.kind === "picture")
    return refuse(`${blocker.reason} Return the letters as a string.`);
  if (blocker && blocker.kind !== "sent-before" && blocker.kind !== "locked-out")
    return refuse(blocker.reason);
  const isReplyLost = lostSubmissions(history).length > 0;
  if (isReplyLost && page === "fetching") return { kind: "wait", on: "page" };

  const examples = examplesOf(state, part).filter(isDecisive);
  const results = {
    hasFailed: examples.some(hasFailed),
    jobs: inputRunOf(state, part)?.exampleJobs ?? [],
  };
  const warnings = [
    ...findWarnings(history, part, answer, results),
    ...(isReplyLost && page === "failed"
      ? ["An earlier reply was lost, and the page can't tell more."]
      : []),
    ...(blocker?.kind === "sent-before" ? [blocker.reason] : []),
  ].filter((warning) => !confirmed?.includes(warning));
  if (warnings.length > 0) return { kind: "ask", warnings };

  // The page may bring this part's example.
  if (page === "fetching" && state.partsSearched < part) return { kind: "wait", on: "page" };
  if (awaitsExample(state)) return { kind: "wait", on: "example" };
  return lockedUntil(history) > now
    ? { kind: "wait", on: "lock-out" }
    : { kind: "send", part, answer };
}

export function awaitsExample(state: State): boolean {
  const { send } = state;
  return (
    send !== undefined &&
    !send.confirmed &&
    examplesOf(state, send.part).some((run) => isDecisive(run) && !run.outcome)
  );
}

/** Returns the text to submit, or the step to take while there is none. */
function answerOnScreen(state: State, part: PartNumber): string | Step {
  if (isLastStar(state.history.id, part)) return LAST_STAR_ANSWER;
  if (state.loadError !== undefined) return refuse("The day doesn't load.");
  const run = inputRunOf(state, part);
  if (state.runs && !run) return refuse(`The day has no part ${part}. Add it to definePuzzle.`);
  const outcome = run?.outcome;
  if (outcome === undefined) return { kind: "wait", on: "answer" };
  if (outcome.kind === "skipped") return refuse("There is no input yet.");
  if (outcome.kind !== "returned") return refuse(`Part ${part} fails on your input.`);
  return outcome.answer === null
    ? refuse(`Part ${part} is not solved yet.`)
    : submissionText(outcome.answer);
}

function refuse(reason: string): Step {
  return { kind: "refuse", reason };
}
