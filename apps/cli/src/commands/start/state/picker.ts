/** The two questions behind `e`: which block is the example, and then which result is its answer. */

import type { PageExample } from "@aoc-workbench/store";
import type { Picker } from "./state.ts";

/** One for each digit but 0. */
const MOST_CHOICES = 9;

export function choicesOf(picker: Picker): { choices: readonly string[]; hasMore: boolean } {
  const all = allChoices(picker);
  return { choices: all.slice(picker.from, picker.from + MOST_CHOICES), hasMore: all.length > MOST_CHOICES };
}

/** Gives the next question or the example. Any other key backs out, and gives neither. */
export function pick(picker: Picker, key: string): { picker?: Picker; example?: PageExample } {
  const { part, input, from } = picker;
  const { choices, hasMore } = choicesOf(picker);
  if (key === "0") return { example: { part, input: "", answer: null } };
  if (key === "m" && hasMore) {
    const next = from + MOST_CHOICES;
    return { picker: { ...picker, from: next < allChoices(picker).length ? next : 0 } };
  }
  const choice = choices[Number(key) - 1];
  if (choice === undefined) return {};
  return input === undefined
    ? { picker: { ...picker, input: choice, from: 0 } }
    : { example: { part, input, answer: choice } };
}

function allChoices({ input, inputs, answers }: Picker): readonly string[] {
  return input === undefined ? inputs : answers;
}
