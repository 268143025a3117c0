/**
 * The checks before an answer is submitted. A refusal says that the answer can't be right, or can't
 * be sent now. A warning says that it only looks wrong. `aoc submit` overrides both with `--force`,
 * and `aoc start` overrides a warning with `y`.
 */

import { isLastStar, type PartNumber } from "@aoc-workbench/core/host";
import type { PartExamples } from "@aoc-workbench/runner";
import { formatWait } from "@aoc-workbench/site";
import {
  type AnswerHistory,
  acceptedAnswer,
  findFeedback,
  knownAnswer,
  lockedUntil,
  lostSubmissions,
  submissionText,
} from "@aoc-workbench/store";
import { oneLine, quoteIfUnprintable, truncateAnswer } from "@aoc-workbench/terminal";
import { describeRejection } from "../judging/reasons.ts";

/** Matches a control character other than a line end, an invisible one, or a lone surrogate. */
const UNPRINTABLE = /[^\P{Cc}\n]|[\p{Cf}\p{Cs}]/u;
/** Matches what JavaScript makes of a missing or mistaken value in a string. */
const ACCIDENT = /undefined|NaN|null|Infinity|\[object/;

/** `aoc start` is milder with two kinds: it warns of `sent-before`, and waits out `locked-out`. */
export interface Refusal {
  readonly kind: "unprintable" | "empty" | "picture" | "ruled-out" | "sent-before" | "locked-out";
  readonly reason: string;
}

export interface ExampleResults {
  /** Whether any of the part's examples failed. */
  readonly hasFailed: boolean;
  /** The jobs of all of its examples, including the slow ones, which were not run. */
  readonly jobs: PartExamples["jobs"];
}

/** Returns the most serious refusal, by the answer's form and the site's earlier replies. */
export function findRefusal(
  history: AnswerHistory,
  part: PartNumber,
  answer: string,
  now: number,
): Refusal | undefined {
  if (UNPRINTABLE.test(answer)) {
    const shown = quoteIfUnprintable(truncateAnswer(answer));
    const reason = `The answer ${shown} has a control character. Remove it.`;
    return { kind: "unprintable", reason };
  }
  if (answer === "") return { kind: "empty", reason: "The answer is empty." };
  if (answer.includes("\n")) {
    const reason = "The answer has several lines, and no letters could be read in it.";
    return { kind: "picture", reason };
  }

  const ruledOut = explainRuledOut(history, part, answer);
  if (ruledOut !== undefined) return { kind: "ruled-out", reason: ruledOut };
  const wasSentBefore = lostSubmissions(history).some(
    (lost) => lost.part === part && lost.answer === answer,
  );
  if (wasSentBefore && !isLastStar(history.id, part)) {
    return { kind: "sent-before", reason: `${answer} was sent before, and is not accepted.` };
  }
  const waitMs = lockedUntil(history) - now;
  if (waitMs > 0) {
    const reason = `You are locked out: wait ${formatWait(waitMs)} before the next answer.`;
    return { kind: "locked-out", reason };
  }
  return undefined;
}

/** Returns the signs that an answer is wrong, although the site has not said so. */
export function findWarnings(
  history: AnswerHistory,
  part: PartNumber,
  answer: string,
  examples: ExampleResults,
): string[] {
  const warnings: string[] = [];
  if (isLastStar(history.id, part)) return warnings;

  if (examples.hasFailed) warnings.push("An example of this part fails.");
  const isExampleAnswer = examples.jobs.some(
    ({ expected }) => expected !== undefined && submissionText(expected) === answer,
  );
  if (isExampleAnswer) warnings.push(`${answer} is also the example's answer.`);
  if (answer === "0") warnings.push("0 is hardly ever the answer.");
  const accident = ACCIDENT.exec(answer)?.[0];
  if (accident !== undefined) warnings.push(`The answer has "${accident}" in it.`);
  const otherPart = part === 1 ? 2 : 1;
  if (answer === knownAnswer(history, otherPart)) {
    warnings.push(`${answer} is also the answer to part ${otherPart}.`);
  }
  return warnings;
}

function explainRuledOut(
  history: AnswerHistory,
  part: PartNumber,
  answer: string,
): string | undefined {
  const accepted = acceptedAnswer(history, part);
  if (accepted !== undefined) return `It is already solved, with the answer ${oneLine(accepted)}.`;
  const feedback = findFeedback(history, part, answer);
  const rejection = describeRejection(feedback);
  if (rejection === undefined) return undefined;
  return feedback.kind === "repeated" ? `${answer} was ${rejection}.` : `${answer} ${rejection}.`;
}
