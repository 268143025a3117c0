/**
 * The questions behind `e`, which change a part's page examples. They come in this order:
 *
 * 1. Which block of the page is the example?
 * 2. What is its answer? The user picks one from the page, or types it.
 * 3. Is it added, or does it replace another? This is asked only if there is another.
 */

import { normalizeText, type PartNumber } from "@aoc-workbench/core/host";
import type { Block, Candidates } from "@aoc-workbench/site";
import type { ExampleEdit, PageExample } from "@aoc-workbench/store";
import { ESCAPE } from "@aoc-workbench/terminal";

export interface Picker extends Candidates {
  readonly part: PartNumber;
  /** The page examples that the part has now. */
  readonly inUse: readonly PageExample[];
  /** `input` and `answer` are set as they are chosen. */
  readonly input?: string;
  readonly answer?: string;
  /** The answer so far, while the user types it. */
  readonly typed?: string | undefined;
  /** The index of the first choice on the screen. */
  readonly offset: number;
  readonly choicesPerScreen: number;
}

/** What a key leads to: the picker goes on, or ends with an edit. With neither, it is cancelled. */
interface KeyResult {
  readonly picker?: Picker;
  readonly edit?: ExampleEdit;
}

/** Each choice on the screen has a digit from 1 to 9. */
const MAX_CHOICES_PER_SCREEN = 9;
/** The rows that the picker keeps free for its question, its keys and a line of progress. */
export const RESERVED_ROWS = 5;
const ENTER = ["\r", "\n"];
const BACKSPACE = ["\x7f", "\b"];
const CTRL_U = "\x15";

export function openPicker(
  { blocks, answers }: Candidates,
  part: PartNumber,
  pageExamples: readonly PageExample[],
  rows: number,
): Picker {
  const inUse = pageExamples.filter((each) => each.part === part && each.answer !== null);
  // A text that was edited by hand is not on the page. It is listed too, so that it can be changed.
  const notOnPage = inUse
    .filter(({ input }) => !findBlock(blocks, input))
    .map(({ input }) => ({ text: input, name: "stored text", before: "" }));
  const choicesPerScreen = Math.max(1, Math.min(MAX_CHOICES_PER_SCREEN, rows - RESERVED_ROWS));
  return { blocks: [...notOnPage, ...blocks], answers, part, inUse, offset: 0, choicesPerScreen };
}

export function currentQuestion({ input, answer }: Picker): "block" | "answer" | "add-or-replace" {
  if (input === undefined) return "block";
  return answer === undefined ? "answer" : "add-or-replace";
}

export function choicesOnScreen(picker: Picker): readonly string[] {
  return allChoices(picker).slice(picker.offset, picker.offset + picker.choicesPerScreen);
}

export function hasMoreChoices(picker: Picker): boolean {
  return allChoices(picker).length > picker.choicesPerScreen;
}

export function findBlock(blocks: readonly Block[], input: string): Block | undefined {
  return blocks.find(({ text }) => normalizeText(text) === normalizeText(input));
}

export function findInUse({ inUse }: Picker, text: string): PageExample | undefined {
  return inUse.find(({ input }) => normalizeText(input) === normalizeText(text));
}

/** Applies one key. One that means nothing at the current question changes nothing. */
export function pick(picker: Picker, key: string): KeyResult {
  const { input, answer, typed } = picker;
  if (key === ESCAPE) return {};
  if (typed !== undefined) return typeKey(picker, typed, key);
  if (key === "m" && hasMoreChoices(picker)) return { picker: showMore(picker) };
  const choice = choicesOnScreen(picker)[Number(key) - 1];

  // Which block is the example?
  if (input === undefined) {
    if (choice === undefined) return { picker };
    return { picker: { ...picker, input: choice, offset: 0 } };
  }

  // What is its answer?
  if (answer === undefined) {
    if (key === "d" && findInUse(picker, input)) return { edit: { drop: input } };
    if (key === "t") return { picker: { ...picker, typed: "" } };
    return choice === undefined ? { picker } : setAnswer(picker, choice);
  }

  // Is it added, or does it replace another?
  if (key === "a") return { edit: { add: { input, answer } } };
  return choice === undefined ? { picker } : { edit: { drop: choice, add: { input, answer } } };
}

/** Moves on to the next screen of choices, and from the last back to the first. */
function showMore(picker: Picker): Picker {
  const next = picker.offset + picker.choicesPerScreen;
  return { ...picker, offset: next < allChoices(picker).length ? next : 0 };
}

function typeKey(picker: Picker, typed: string, key: string): KeyResult {
  if (ENTER.includes(key)) {
    const answer = typed.trim();
    return answer === "" ? { picker } : setAnswer(picker, answer);
  }
  return { picker: { ...picker, typed: editLine(typed, key) } };
}

function editLine(line: string, key: string): string {
  if (key === CTRL_U) return "";
  if (BACKSPACE.includes(key)) return [...line].slice(0, -1).join("");
  const isControlKey = /\p{C}/u.test(key);
  return isControlKey ? line : line + key;
}

function setAnswer(picker: Picker, answer: string): KeyResult {
  const input = picker.input!;
  const couldReplaceAnother = picker.inUse.length > 0 && !findInUse(picker, input);
  if (couldReplaceAnother) return { picker: { ...picker, answer, typed: undefined, offset: 0 } };
  return { edit: { add: { input, answer } } };
}

function allChoices(picker: Picker): readonly string[] {
  switch (currentQuestion(picker)) {
    case "block":
      return picker.blocks.map(({ text }) => text);
    case "answer":
      return picker.answers.map(({ text }) => text);
    case "add-or-replace":
      return picker.inUse.map(({ input }) => input);
  }
}
