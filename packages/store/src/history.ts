/** Works out what the site has said about an answer. All commands use this, so that they agree. */

import { readLetters } from "@aoc-workbench/core";
import { isLastStar, type PartNumber, type PuzzleId } from "@aoc-workbench/core/host";
import type { Answers, PendingSubmission, Submission } from "./answers.ts";

const INTEGER = /^-?\d+$/;

/** All that is known about a puzzle's answers, and the input that they are wanted for. */
export interface AnswerHistory {
  readonly id: PuzzleId;
  readonly answers: Answers;
  /** The answers that the cached page shows as accepted, in part order. */
  readonly onPage: readonly string[];
  /** The hash of the current input. Without one, the submissions for every input count. */
  readonly inputHash: string | null;
}

/** What the site's earlier replies imply for an answer. */
export type Feedback =
  | { readonly kind: "accepted" | "unknown" }
  // The site has accepted another answer.
  | { readonly kind: "differs"; readonly accepted: string }
  // An earlier submission had this very answer, or was too high or too low and so rules it out.
  | { readonly kind: "repeated" | "out-of-range"; readonly submission: Submission };

/** Returns the text to submit for a solver's answer. A picture becomes its letters. */
export function submissionText(answer: string): string {
  return readLetters(answer) ?? answer.trim();
}

export function findFeedback(history: AnswerHistory, part: PartNumber, answer: string): Feedback {
  const text = submissionText(answer);
  // The last star has no answer, and an unreadable picture could spell anything.
  if (isLastStar(history.id, part) || text.includes("\n")) return { kind: "unknown" };
  const accepted = acceptedAnswer(history, part);
  if (accepted === text) return { kind: "accepted" };
  if (accepted !== undefined) return { kind: "differs", accepted };

  const submissions = history.answers.submissions.filter(
    (each) => each.part === part && isForInput(each, history),
  );
  const same = submissions.find((each) => each.answer === text);
  if (same) return { kind: "repeated", submission: same };
  const bound = submissions.find((each) => rulesOut(each, text));
  if (bound) return { kind: "out-of-range", submission: bound };
  return { kind: "unknown" };
}

/** Whether a submission that was too high or too low shows that `text` is so too. */
function rulesOut({ answer, verdict }: Submission, text: string): boolean {
  if (!INTEGER.test(answer) || !INTEGER.test(text)) return false;
  if (verdict === "too-high") return BigInt(text) >= BigInt(answer);
  if (verdict === "too-low") return BigInt(text) <= BigInt(answer);
  return false;
}

/**
 * Returns the answer that the site has accepted for this input. It is taken from the latest right
 * submission, or else a recorded answer that came from the site, or else the cached page.
 */
export function acceptedAnswer(history: AnswerHistory, part: PartNumber): string | undefined {
  const submission = history.answers.submissions.findLast(
    (each) => each.part === part && each.verdict === "right" && isForInput(each, history),
  );
  if (submission) return submission.answer;
  const recorded = history.answers.answers[part];
  if (recorded?.source === "site" && isForInput(recorded, history)) return recorded.answer;
  return isPageOfOtherInput(history) ? undefined : history.onPage[part - 1];
}

/** Whether the cached page shows an answer that is known to belong to another input. */
function isPageOfOtherInput(history: AnswerHistory): boolean {
  const { answers, submissions } = history.answers;
  const rightSubmissions = submissions.filter(({ verdict }) => verdict === "right");
  const known = [...Object.values(answers), ...rightSubmissions];
  return known.some((each) => !isForInput(each, history) && history.onPage.includes(each.answer));
}

/** Returns the answer that the site has accepted for this input, or else the recorded one. */
export function knownAnswer(history: AnswerHistory, part: PartNumber): string | undefined {
  const accepted = acceptedAnswer(history, part);
  if (accepted !== undefined) return accepted;
  const recorded = history.answers.answers[part];
  return recorded && isForInput(recorded, history) ? submissionText(recorded.answer) : undefined;
}

export function countStars(history: AnswerHistory): 0 | 1 | 2 {
  if (acceptedAnswer(history, 2) !== undefined) return 2;
  return acceptedAnswer(history, 1) === undefined ? 0 : 1;
}

export function firstUnsolvedPart(history: AnswerHistory): PartNumber | undefined {
  const stars = countStars(history);
  if (stars === 2) return undefined;
  return stars === 0 ? 1 : 2;
}

/** Returns the submissions for this input whose replies were lost. */
export function lostSubmissions(history: AnswerHistory): PendingSubmission[] {
  return history.answers.pending.filter((each) => isForInput(each, history));
}

/** Whether an answer belongs to the history's input. A missing hash matches any input. */
export function isForInput(
  { inputHash }: Pick<Submission, "inputHash">,
  history: AnswerHistory,
): boolean {
  return !inputHash || !history.inputHash || inputHash === history.inputHash;
}

/** Returns the time in milliseconds from which the site takes another answer, or else 0. */
export function lockedUntil(history: AnswerHistory): number {
  const { answers } = history;
  if (!answers.lockedUntil) return 0;
  // A submission for another input may have come from another account, which has its own wait.
  const latest = answers.submissions.at(-1);
  if (latest && !isForInput(latest, history)) return 0;
  return Date.parse(answers.lockedUntil);
}
