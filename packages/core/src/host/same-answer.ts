import { readLetters } from "../letters/read-letters.ts";

/** Compares two answers. A picture equals its letters, and any other picture of the same letters. */
export function isSameAnswer(one: string | null, other: string | null): boolean {
  if (one === other) return true;
  return (
    one !== null && other !== null && (readLetters(one) ?? one) === (readLetters(other) ?? other)
  );
}

export function areSameAnswers(answers: readonly string[]): boolean {
  return answers.every((answer) => isSameAnswer(answer, answers[0]!));
}
