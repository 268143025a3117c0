import { readLetters } from "../letters/read-letters.ts";

/** Compares two answers. A picture equals the letters that it draws, and any picture of them. */
export function isSameAnswer(one: string | null, other: string | null): boolean {
  if (one === other) return true;
  if (one === null || other === null) return false;
  return (readLetters(one) ?? one) === (readLetters(other) ?? other);
}

export function areSameAnswers(answers: readonly string[]): boolean {
  return answers.every((answer) => isSameAnswer(answer, answers[0]!));
}
