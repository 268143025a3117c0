/** The checks before an answer is sent. `aoc submit` and `aoc start` each offer their own override. */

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

/** Matches what JavaScript makes of a missing or mistaken value in a string. */
const ACCIDENT = /undefined|NaN|null|Infinity|\[object/;

export interface Blocker {
  readonly kind: "unprintable" | "empty" | "picture" | "ruled-out" | "sent-before" | "locked-out";
  readonly reason: string;
}

/** Whether any of a part's examples failed, and all of their jobs, the slow ones included. */
export interface ExampleResults {
  readonly hasFailed: boolean;
  readonly jobs: PartExamples["jobs"];
}

/** Returns the most serious reason not to send an answer, judging by its form and the site's earlier replies. */
export function findBlocker(
  history: AnswerHistory,
  part: PartNumber,
  answer: string,
  now: number,
): Blocker | undefined {
  if (/[^\P{Cc}\n]|[\p{Cf}\p{Cs}]/u.test(answer)) {
    const reason = `The answer ${quoteIfUnprintable(truncateAnswer(answer))} has a control character. Remove it.`;
    return { kind: "unprintable", reason };
  }
  if (answer === "") return { kind: "empty", reason: "The answer is empty." };
  if (answer.includes("\n"))
    return {
      kind: "picture",
      reason: "The answer has several lines, and no letters could be read in it.",
    };

  const ruledOut = explainRuledOut(history, part, answer);
  if (ruledOut !== undefined) return { kind: "ruled-out", reason: ruledOut };
  const isRepeat = lostSubmissions(history).some(
    (guess) => guess.part === part && guess.answer === answer,
  );
  if (isRepeat && !isLastStar(history.id, part))
    return { kind: "sent-before", reason: `${answer} was sent before, and is not accepted.` };
  const waitMs = lockedUntil(history) - now;
  if (waitMs <= 0) return undefined;
  const reason = `You are locked out: wait ${formatWait(waitMs)} before the next answer.`;
  return { kind: "locked-out", reason };
}

/** Returns the signs that an answer is wrong, although the site has not said so. */
export function findWarnings(
  history: AnswerHistory,
  part: PartNumber,
  answer: string,
  examples: ExampleResults,
): string[] {
  if (isLastStar(history.id, part)) return [];
  const other = part === 1 ? 2 : 1;
  const accident = ACCIDENT.exec(answer)?.[0];
  return [
    examples.hasFailed && "An example of this part fails.",
    examples.jobs.some(
      ({ expected }) => expected !== undefined && submissionText(expected) === answer,
    ) && `${answer} is also the example's answer.`,
    answer === "0" && "0 is hardly ever the answer.",
    accident !== undefined && `The answer has "${accident}" in it.`,
    answer === knownAnswer(history, other) && `${answer} is also the answer to part ${other}.`,
  ].filter((warning) => warning !== false);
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
  return rejection && `${answer} ${feedback.kind === "refused" ? "was " : ""}${rejection}.`;
}
