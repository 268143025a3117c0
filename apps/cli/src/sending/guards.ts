/** What can hold an answer back. `aoc submit` and `aoc start` both ask here, and each adds its own way round. */

import { isLastStar, type PartNumber } from "@aoc-workbench/core/host";
import { formatWait } from "@aoc-workbench/site";
import {
  type AnswerHistory,
  acceptedAnswer,
  findFeedback,
  isForInput,
  lockedUntil,
  lostGuesses,
  submissionText,
} from "@aoc-workbench/store";
import { oneLine, quoteIfUnprintable, truncateAnswer } from "@aoc-workbench/terminal";
import { describeRejection } from "../judging/reasons.ts";

export interface Obstacle {
  readonly kind: "unprintable" | "empty" | "picture" | "ruled-out" | "sent-before" | "locked-out";
  readonly reason: string;
}

/** What a part's examples have shown. */
export interface ExampleEvidence {
  readonly hasFailed: boolean;
  readonly answers: readonly (string | undefined)[];
}

/** The gravest reason against sending, from the answer's form and from what the site has said. */
export function findObstacle(
  history: AnswerHistory,
  part: PartNumber,
  answer: string,
  now: number,
): Obstacle | undefined {
  if (/[^\P{Cc}\n]|[\p{Cf}\p{Cs}]/u.test(answer)) {
    const reason = `The answer ${quoteIfUnprintable(truncateAnswer(answer))} has a control character. Remove it.`;
    return { kind: "unprintable", reason };
  }
  if (answer === "") return { kind: "empty", reason: "The answer is empty." };
  if (answer.includes("\n"))
    return { kind: "picture", reason: "The answer has several lines, and no letters could be read in it." };

  const ruling = siteRuling(history, part, answer);
  if (ruling !== undefined) return { kind: "ruled-out", reason: ruling };
  const isRepeat = lostGuesses(history).some((guess) => guess.part === part && guess.answer === answer);
  if (isRepeat && !isLastStar(history.id, part))
    return { kind: "sent-before", reason: `${answer} was sent before, and is not accepted.` };
  const left = lockedUntil(history) - now;
  return left > 0
    ? { kind: "locked-out", reason: `You are locked out: wait ${formatWait(left)} before the next answer.` }
    : undefined;
}

/** Why an answer is probably wrong, though the site has not said so. */
export function findDoubts(
  history: AnswerHistory,
  part: PartNumber,
  answer: string,
  examples: ExampleEvidence,
): string[] {
  if (isLastStar(history.id, part)) return [];
  const other = part === 1 ? 2 : 1;
  const recorded = history.answers.answers[other];
  const othersAnswer =
    acceptedAnswer(history, other) ??
    (recorded && isForInput(recorded, history) ? submissionText(recorded.answer) : undefined);
  return [
    examples.hasFailed && "An example of this part fails.",
    examples.answers.some((each) => each !== undefined && submissionText(each) === answer) &&
      `${answer} is also the example's answer.`,
    answer === othersAnswer && `${answer} is also the answer to part ${other}.`,
  ].filter((doubt) => doubt !== false);
}

function siteRuling(history: AnswerHistory, part: PartNumber, answer: string): string | undefined {
  const accepted = acceptedAnswer(history, part);
  if (accepted !== undefined) return `It is already solved, with the answer ${oneLine(accepted)}.`;
  const feedback = findFeedback(history, part, answer);
  const fault = describeRejection(feedback);
  return fault && `${answer} ${feedback.kind === "refused" ? "was " : ""}${fault}.`;
}
