/** The questions behind `e`: which block is an example, what its answer is, and whether it replaces another. */

import { normalizeText, type PartNumber } from "@aoc-workbench/core/host";
import type { Block, Candidates } from "@aoc-workbench/site";
import type { ExampleEdit, PageExample } from "@aoc-workbench/store";
import { ESCAPE } from "@aoc-workbench/terminal";

export interface Picker extends Candidates {
  readonly part: PartNumber;
  readonly kept: readonly PageExample[];
  /** `input` and `answer` are set as they are chosen. */
  readonly input?: string;
  readonly answer?: string;
  /** The answer so far, while the user types it. */
  readonly typed?: string | undefined;
  /** The index of the first choice on the screen. */
  readonly offset: number;
  readonly pageSize: number;
}

/** The next question, or the change to the part's examples. Neither means that nothing changes. */
interface Choice {
  readonly picker?: Picker;
  readonly edit?: ExampleEdit;
}

/** A page of choices has at most one for each digit from 1 to 9. */
const MAX_PAGE_SIZE = 9;
/** The rows that the picker keeps free for its question, its keys and a line of progress. */
export const RESERVED_ROWS = 5;
const CLEAR_LINE = "\x15";
const BACKSPACE = ["\x7f", "\b"];

/** A kept text that the page doesn't offer is listed first, so that it can be changed too. */
export function openPicker(
  { blocks, answers }: Candidates,
  part: PartNumber,
  stored: readonly PageExample[],
  rows: number,
): Picker {
  const kept = stored.filter((each) => each.part === part && each.answer !== null);
  const unlisted = kept
    .filter(({ input }) => !findBlock(blocks, input))
    .map(({ input }) => ({ text: input, name: "kept text", before: "" }));
  const pageSize = Math.max(1, Math.min(MAX_PAGE_SIZE, rows - RESERVED_ROWS));
  return { blocks: [...unlisted, ...blocks], answers, part, kept, offset: 0, pageSize };
}

export function choicesOf(picker: Picker): { choices: readonly string[]; hasMore: boolean } {
  const all = allChoices(picker);
  const { offset, pageSize } = picker;
  return { choices: all.slice(offset, offset + pageSize), hasMore: all.length > pageSize };
}

export function findBlock(blocks: readonly Block[], input: string): Block | undefined {
  return blocks.find(({ text }) => normalizeText(text) === normalizeText(input));
}

export function findKept({ kept }: Picker, text: string): PageExample | undefined {
  return kept.find(({ input }) => normalizeText(input) === normalizeText(text));
}

export function pick(picker: Picker, key: string): Choice {
  const { input, answer, typed, offset } = picker;
  if (key === ESCAPE) return {};
  if (typed !== undefined) return handleTyping(picker, typed, key);
  const { choices, hasMore } = choicesOf(picker);
  if (key === "m" && hasMore) {
    const next = offset + picker.pageSize;
    return { picker: { ...picker, offset: next < allChoices(picker).length ? next : 0 } };
  }

  const choice = choices[Number(key) - 1];
  if (input === undefined)
    return { picker: choice === undefined ? picker : { ...picker, input: choice, offset: 0 } };
  if (answer === undefined) {
    if (key === "d" && findKept(picker, input)) return { edit: { drop: input } };
    if (key === "t") return { picker: { ...picker, typed: "" } };
    return choice === undefined ? { picker } : setAnswer(picker, choice);
  }
  if (key === "a") return { edit: { keep: { input, answer } } };
  return choice === undefined ? { picker } : { edit: { drop: choice, keep: { input, answer } } };
}

function handleTyping(picker: Picker, typed: string, key: string): Choice {
  if (key === "\r" || key === "\n")
    return typed.trim() ? setAnswer(picker, typed.trim()) : { picker };
  if (key === CLEAR_LINE) return { picker: { ...picker, typed: "" } };
  if (BACKSPACE.includes(key))
    return { picker: { ...picker, typed: [...typed].slice(0, -1).join("") } };
  return { picker: /\p{C}/u.test(key) ? picker : { ...picker, typed: typed + key } };
}

/** A block that is in use just gets the answer. Another one needs a last question, if there is one to replace. */
function setAnswer(picker: Picker, answer: string): Choice {
  const input = picker.input!;
  if (picker.kept.length === 0 || findKept(picker, input))
    return { edit: { keep: { input, answer } } };
  return { picker: { ...picker, answer, typed: undefined, offset: 0 } };
}

function allChoices({ input, answer, blocks, answers, kept }: Picker): readonly string[] {
  if (input === undefined) return blocks.map(({ text }) => text);
  return answer === undefined ? answers.map(({ text }) => text) : kept.map((each) => each.input);
}
