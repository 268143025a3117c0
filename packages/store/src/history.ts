/** What is known of an answer. Every command asks here, so that none can contradict another. */

import { readLetters } from "@aoc-workbench/core";
import { isLastStar, type PartNumber, type PuzzleId } from "@aoc-workbench/core/host";
import { type Answers, type Pending, pendingGuesses, type Submission } from "./answers.ts";

export interface AnswerHistory {
  readonly id: PuzzleId;
  readonly answers: Answers;
  /** What the cached page shows as accepted, in part order. */
  readonly onPage: readonly string[];
  /** Of the input in question. With none, every guess counts. */
  readonly inputHash: string | null;
}

export type Feedback =
  | { readonly kind: "accepted" | "unknown" }
  | { readonly kind: "differs"; readonly accepted: string }
  | { readonly kind: "refused" | "beyond"; readonly guess: Submission };

/** What the site is told for a solver's answer. */
export function submissionText(answer: string): string {
  return readLetters(answer) ?? answer.trim();
}

export function findFeedback(history: AnswerHistory, part: PartNumber, answer: string): Feedback {
  const text = submissionText(answer);
  // The last star has no answer, and a picture that can't be read may spell any.
  if (isLastStar(history.id, part) || text.includes("\n")) return { kind: "unknown" };
  const accepted = acceptedAnswer(history, part);
  if (accepted !== undefined) return accepted === text ? { kind: "accepted" } : { kind: "differs", accepted };

  const guesses = history.answers.submissions.filter(
    (each) => each.part === part && isForInput(each, history),
  );
  const same = guesses.find((guess) => guess.answer === text);
  const passed = guesses.find(({ answer: tried, verdict }) => {
    if (![tried, text].every((each) => /^-?\d+$/.test(each))) return false;
    return verdict === "too-high"
      ? BigInt(text) >= BigInt(tried)
      : verdict === "too-low" && BigInt(text) <= BigInt(tried);
  });
  if (same) return { kind: "refused", guess: same };
  return passed ? { kind: "beyond", guess: passed } : { kind: "unknown" };
}

export function acceptedAnswer(history: AnswerHistory, part: PartNumber): string | undefined {
  const { answers, submissions } = history.answers;
  const recorded = answers[part]?.source === "site" ? [answers[part]] : [];
  const right = [
    ...recorded,
    ...submissions.filter((each) => each.part === part && each.verdict === "right"),
  ];
  const own = right.findLast((each) => isForInput(each, history));
  // A page that shows what was accepted for another input is that input's page.
  const isOthersPage = [
    ...Object.values(answers),
    ...submissions.filter(({ verdict }) => verdict === "right"),
  ].some((each) => !isForInput(each, history) && history.onPage.includes(each.answer));
  return own?.answer ?? (isOthersPage ? undefined : history.onPage[part - 1]);
}

export function stars(history: AnswerHistory): 0 | 1 | 2 {
  if (acceptedAnswer(history, 2) !== undefined) return 2;
  return acceptedAnswer(history, 1) === undefined ? 0 : 1;
}

/** The guesses for this input whose replies were lost. */
export function lostGuesses(history: AnswerHistory): Pending[] {
  return pendingGuesses(history.answers).filter((guess) => isForInput(guess, history));
}

/** A guess belongs to the input that it was made for. */
export function isForInput({ inputHash }: Pick<Submission, "inputHash">, history: AnswerHistory): boolean {
  return !inputHash || !history.inputHash || inputHash === history.inputHash;
}

/** When the site will take the next answer. After a guess for another input, that may have been another account's wait. */
export function lockedUntil(history: AnswerHistory): number {
  const { lockedUntil, submissions } = history.answers;
  return lockedUntil && isForInput(submissions.at(-1) ?? {}, history) ? Date.parse(lockedUntil) : 0;
}
