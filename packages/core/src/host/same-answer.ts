import { readLetters } from "../letters/read-letters.ts";

/** Every command and the conformance kit ask here. A picture is the same as its letters, and as any other picture of them. */
export function isSameAnswer(one: string | null, other: string | null): boolean {
  if (one === other) return true;
  return one !== null && other !== null && (readLetters(one) ?? one) === (readLetters(other) ?? other);
}

export function areSameAnswers(answers: readonly string[]): boolean {
  return answers.every((answer) => isSameAnswer(answer, answers[0]!));
}
