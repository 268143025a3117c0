/** The questions behind `e`: which block is an example, what its answer is, and whether it replaces another. */

import { normalizeText, type PartNumber } from "@aoc-workbench/core/host";
import type { Block, Candidates } from "@aoc-workbench/site";
import type { PageExample } from "@aoc-workbench/store";
import { ESCAPE } from "@aoc-workbench/terminal";

export interface Picker extends Candidates {
  readonly part: PartNumber;
  /** The part's kept examples that have an answer. */
  readonly kept: readonly PageExample[];
  /** `input` and `answer` are set as they are chosen. */
  readonly input?: string;
  readonly answer?: string;
  /** The answer so far, while the user types it. */
  readonly typed?: string | undefined;
  /** The index of the first choice on the screen. */
  readonly offset: number;
}

/** The next question, or the part's new examples. Neither means that nothing changes. */
interface Choice {
  readonly picker?: Picker;
  readonly examples?: readonly PageExample[];
}

/** A page of choices has one for each digit from 1 to 9. */
const PAGE_SIZE = 9;
const BACKSPACE = ["\x7f", "\b"];

export function choicesOf(picker: Picker): { choices: readonly string[]; hasMore: boolean } {
  const all = allChoices(picker);
  return { choices: all.slice(picker.offset, picker.offset + PAGE_SIZE), hasMore: all.length > PAGE_SIZE };
}

export function findBlock(blocks: readonly Block[], input: string): Block | undefined {
  return blocks.find(({ text }) => normalizeText(text) === normalizeText(input));
}

export function findKept({ kept }: Picker, text: string): PageExample | undefined {
  return kept.find(({ input }) => normalizeText(input) === normalizeText(text));
}

export function pick(picker: Picker, key: string): Choice {
  const { part, kept, input, answer, typed, offset } = picker;
  if (key === ESCAPE) return {};
  if (typed !== undefined) return type(picker, typed, key);
  const { choices, hasMore } = choicesOf(picker);
  if (key === "m" && hasMore) {
    const next = offset + PAGE_SIZE;
    return { picker: { ...picker, offset: next < allChoices(picker).length ? next : 0 } };
  }

  const choice = choices[Number(key) - 1];
  if (input === undefined) {
    if (key === "0") return { examples: [] };
    return { picker: choice === undefined ? picker : { ...picker, input: choice, offset: 0 } };
  }
  if (answer === undefined) {
    const own = findKept(picker, input);
    if (key === "d" && own) return { examples: kept.filter((each) => each !== own) };
    if (key === "t") return { picker: { ...picker, typed: "" } };
    return choice === undefined ? { picker } : setAnswer(picker, choice);
  }
  if (key === "a") return { examples: [...kept, { part, input, answer }] };
  return choice === undefined
    ? { picker }
    : { examples: kept.with(offset + Number(key) - 1, { part, input, answer }) };
}

function type(picker: Picker, typed: string, key: string): Choice {
  if (key === "\r" || key === "\n") return typed.trim() ? setAnswer(picker, typed.trim()) : { picker };
  if (BACKSPACE.includes(key)) return { picker: { ...picker, typed: [...typed].slice(0, -1).join("") } };
  return { picker: /\p{C}/u.test(key) ? picker : { ...picker, typed: typed + key } };
}

/** A block that is in use just gets the answer. Another one needs a last question, if there is one to replace. */
function setAnswer(picker: Picker, answer: string): Choice {
  const { part, kept, input } = picker;
  const own = findKept(picker, input!);
  if (own) return { examples: kept.with(kept.indexOf(own), { ...own, answer }) };
  if (kept.length === 0) return { examples: [{ part, input: input!, answer }] };
  return { picker: { ...picker, answer, typed: undefined, offset: 0 } };
}

function allChoices({ input, answer, blocks, answers, kept }: Picker): readonly string[] {
  if (input === undefined) return blocks.map(({ text }) => text);
  return answer === undefined ? answers : kept.map((each) => each.input);
}
