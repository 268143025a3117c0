/** The two questions behind `e`: which block is the example, and then which result is its answer. */

import type { PageExample } from "@aoc-workbench/store";
import type { Picker } from "./state.ts";

/** A page of choices has one for each digit from 1 to 9. */
const PAGE_SIZE = 9;

export function choicesOf(picker: Picker): { choices: readonly string[]; hasMore: boolean } {
  const all = allChoices(picker);
  return { choices: all.slice(picker.offset, picker.offset + PAGE_SIZE), hasMore: all.length > PAGE_SIZE };
}

/** Handles a key, and returns the next question or the chosen example. An unknown key returns neither. */
export function pick(picker: Picker, key: string): { picker?: Picker; example?: PageExample } {
  const { part, input, offset } = picker;
  const { choices, hasMore } = choicesOf(picker);
  if (key === "0") return { example: { part, input: "", answer: null } };
  if (key === "m" && hasMore) {
    const next = offset + PAGE_SIZE;
    return { picker: { ...picker, offset: next < allChoices(picker).length ? next : 0 } };
  }
  const choice = choices[Number(key) - 1];
  if (choice === undefined) return {};
  return input === undefined
    ? { picker: { ...picker, input: choice, offset: 0 } }
    : { example: { part, input, answer: choice } };
}

function allChoices({ input, inputs, answers }: Picker): readonly string[] {
  return input === undefined ? inputs : answers;
}
