/** Works out what the site has said about an answer. All commands use this, so that they agree. */

import { readLetters } from "@aoc-workbench/core";
import { isLastStar, type PartNumber, type PuzzleId } from "@aoc-workbench/core/host";
import type { Answers, PendingSubmission, Submission } from "./answers.ts";

export interface AnswerHistory {
  readonly id: PuzzleId;
  readonly answers: Answers;
  /** The answers that the cached page shows as accepted, in part order. */
  readonly onPage: readonly string[];
  /** The hash of the current input. Without one, the guesses for every input count. */
  readonly inputHash: string | null;
}

export type Feedback =
  | { readonly kind: "accepted" | "unknown" }
  | { readonly kind: "differs"; readonly accepted: string }
  | { readonly kind: "refused" | "out-of-range"; readonly guess: Submission };

/** Returns the text to submit for a solver's answer. A picture becomes its letters. */
export function submissionText(answer: string): string {
  return readLetters(answer) ?? answer.trim();
}

export function findFeedback(history: AnswerHistory, part: PartNumber, answer: string): Feedback {
  const text = submissionText(answer);
  // The last star has no answer, and an unreadable picture could spell anything.
  if (isLastStar(history.id, part) || text.includes("\n")) return { kind: "unknown" };
  const accepted = acceptedAnswer(history, part);
  if (accepted !== undefined)
    return accepted === text ? { kind: "accepted" } : { kind: "differs", accepted };

  const guesses = history.answers.submissions.filter(
    (each) => each.part === part && isForInput(each, history),
  );
  const same = guesses.find((guess) => guess.answer === text);
  const bound = guesses.find(({ answer: tried, verdict }) => {
    if (![tried, text].every((each) => /^-?\d+$/.test(each))) return false;
    return verdict === "too-high"
      ? BigInt(text) >= BigInt(tried)
      : verdict === "too-low" && BigInt(text) <= BigInt(tried);
  });
  if (same) return { kind: "refused", guess: same };
  return bound ? { kind: "out-of-range", guess: bound } : { kind: "unknown" };
}

export function acceptedAnswer(history: AnswerHistory, part: PartNumber): string | undefined {
  const { answers, submissions } = history.answers;
  const recorded = answers[part]?.source === "site" ? [answers[part]] : [];
  const right = [
    ...recorded,
    ...submissions.filter((each) => each.part === part && each.verdict === "right"),
  ];
  const own = right.findLast((each) => isForInput(each, history));
  // The cached page is ignored if it shows an answer that was accepted for another input.
  const isOtherInputsPage = [
    ...Object.values(answers),
    ...submissions.filter(({ verdict }) => verdict === "right"),
  ].some((each) => !isForInput(each, history) && history.onPage.includes(each.answer));
  return own?.answer ?? (isOtherInputsPage ? undefined : history.onPage[part - 1]);
}

/** Returns the answer that the site has accepted for this input, or else the one that is recorded for it. */
export function knownAnswer(history: AnswerHistory, part: PartNumber): string | undefined {
  const recorded = history.answers.answers[part];
  return (
    acceptedAnswer(history, part) ??
    (recorded && isForInput(recorded, history) ? submissionText(recorded.answer) : undefined)
  );
}

export function countStars(history: AnswerHistory): 0 | 1 | 2 {
  if (acceptedAnswer(history, 2) !== undefined) return 2;
  return acceptedAnswer(history, 1) === undefined ? 0 : 1;
}

export function firstUnsolvedPart(history: AnswerHistory): PartNumber | undefined {
  return ([1, 2, undefined] as const)[countStars(history)];
}

/** Returns the guesses for this input whose replies were lost. */
export function lostSubmissions(history: AnswerHistory): PendingSubmission[] {
  return history.answers.pending.filter((guess) => isForInput(guess, history));
}

/** Whether a guess was made for the history's input. A missing hash matches any input. */
export function isForInput(
  { inputHash }: Pick<Submission, "inputHash">,
  history: AnswerHistory,
): boolean {
  return !inputHash || !history.inputHash || inputHash === history.inputHash;
}

/** Returns when the lock-out ends, or 0 if the last guess was for another input, and so maybe another account. */
export function lockedUntil(history: AnswerHistory): number {
  const { lockedUntil, submissions } = history.answers;
  return lockedUntil && isForInput(submissions.at(-1) ?? {}, history) ? Date.parse(lockedUntil) : 0;
}
