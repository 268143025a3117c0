/**
 * Guesses a part's example from how puzzles are written. The text introduces an input, works
 * through it, emphasises the result, and then asks the question. So the answer is the last result,
 * and the input is the last one that was introduced before it. One-line inputs often come as a list
 * of cases instead.
 *
 * The phrases and thresholds in this folder were tuned on real pages. `docs/performance.md` gives
 * the score, which needs measuring again after a change.
 */
import { findAnswer, findLastListOfCases } from "./answers.ts";
import { findLaterPartInput, findNewInput } from "./inputs.ts";
import type { Piece } from "./pieces.ts";

export interface Guess {
  readonly input: string | undefined;
  readonly answer: string | undefined;
}

/** Guesses the example of the last part in `parts`. It may reuse an earlier part's input. */
export function guessExample(parts: readonly (readonly Piece[])[]): Guess {
  const pieces = parts.at(-1)!;
  const outsideQuestions = pieces.filter(({ after }) => !after.includes("?"));
  const answer = findAnswer(outsideQuestions);

  const upToAnswer = pieces.filter(({ paragraph }) => !answer || paragraph <= answer.paragraph);
  const earlierInput = parts.length > 1 ? guessExample(parts.slice(0, -1)).input : undefined;
  const input =
    earlierInput === undefined
      ? findNewInput(upToAnswer)
      : findLaterPartInput(upToAnswer, earlierInput);

  const cases = findLastListOfCases(outsideQuestions);
  const endsWithCases = cases.length > 1 && (!answer || cases.at(-1)!.paragraph > answer.paragraph);
  const hasSeveralLines = input?.trim().includes("\n");
  if (endsWithCases && !hasSeveralLines) return cases[0]!;
  return { input, answer: answer?.text };
}
