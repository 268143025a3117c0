/** What is known of an answer. Every command asks here, so that none can contradict another. */

import { readLetters } from "@aoc-workbench/core";
import { isLastStar, type PartNumber, type PuzzleId } from "@aoc-workbench/core/host";
import { type Answers, type Pending, pendingGuesses, type Submission } from "./answers.ts";

export interface Knowledge {
  readonly id: PuzzleId;
  readonly answers: Answers;
  /** What the cached page shows as accepted, in part order. */
  readonly onPage: readonly string[];
  /** Of the input in question. With none, every guess counts. */
  readonly inputHash: string | null;
}

export type Judgement =
  | { readonly kind: "accepted" | "unknown" }
  | { readonly kind: "differs"; readonly accepted: string }
  | { readonly kind: "refused" | "beyond"; readonly guess: Submission };

/** What the site is told for a solver's answer. */
export function siteText(answer: string): string {
  return readLetters(answer) ?? answer.trim();
}

export function judge(known: Knowledge, part: PartNumber, answer: string): Judgement {
  const text = siteText(answer);
  // The last star has no answer, and a picture that can't be read may spell any.
  if (isLastStar(known.id, part) || text.includes("\n")) return { kind: "unknown" };
  const accepted = acceptedAnswer(known, part);
  if (accepted !== undefined) return accepted === text ? { kind: "accepted" } : { kind: "differs", accepted };

  const guesses = known.answers.submissions.filter((each) => each.part === part && isForInput(each, known));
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

export function acceptedAnswer(known: Knowledge, part: PartNumber): string | undefined {
  const { answers, submissions } = known.answers;
  const recorded = answers[part]?.source === "site" ? [answers[part]] : [];
  const right = [
    ...recorded,
    ...submissions.filter((each) => each.part === part && each.verdict === "right"),
  ];
  const own = right.findLast((each) => isForInput(each, known));
  // A page that shows what was accepted for another input is that input's page.
  const isOthersPage = [
    ...Object.values(answers),
    ...submissions.filter(({ verdict }) => verdict === "right"),
  ].some((each) => !isForInput(each, known) && known.onPage.includes(each.answer));
  return own?.answer ?? (isOthersPage ? undefined : known.onPage[part - 1]);
}

export function stars(known: Knowledge): 0 | 1 | 2 {
  if (acceptedAnswer(known, 2) !== undefined) return 2;
  return acceptedAnswer(known, 1) === undefined ? 0 : 1;
}

/** The guesses for this input whose replies were lost. */
export function lostGuesses(known: Knowledge): Pending[] {
  return pendingGuesses(known.answers).filter((guess) => isForInput(guess, known));
}

/** A guess belongs to the input that it was made for. */
export function isForInput({ inputHash }: Pick<Submission, "inputHash">, known: Knowledge): boolean {
  return !inputHash || !known.inputHash || inputHash === known.inputHash;
}

/** When the site will take the next answer. After a guess for another input, that may have been another account's wait. */
export function lockedUntil(known: Knowledge): number {
  const { lockedUntil, submissions } = known.answers;
  return lockedUntil && isForInput(submissions.at(-1) ?? {}, known) ? Date.parse(lockedUntil) : 0;
}
