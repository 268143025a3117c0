/** The lines that replace the footer while `e` asks its questions. */

import { stripVTControlCharacters } from "node:util";
import { oneLine, paint, pluralize, truncateLine } from "@aoc-workbench/terminal";
import {
  choicesOnScreen,
  currentQuestion,
  findBlock,
  findInUse,
  hasMoreChoices,
  type Picker,
  RESERVED_ROWS,
} from "../state/picker.ts";

const MAX_PREVIEW_LINES = 3;
const MAX_SHOWN_ANSWER_LENGTH = 16;
/** The width of a choice's digit, with the spaces around it. */
const MARGIN = 5;

export function pickerLines(picker: Picker, columns: number, rows: number): string[] {
  const { question, keys } = promptOf(picker);
  const heading = paint("bold", `Part ${picker.part}: ${question}?`);
  if (picker.typed !== undefined) {
    return [heading, `  ${picker.typed}▏`, "Enter stores it, and Esc changes nothing."];
  }
  const choices = describeChoices(picker, columns - MARGIN, rows - RESERVED_ROWS);
  const more = hasMoreChoices(picker) ? ", m for more" : "";
  return [heading, ...choices.flatMap(withDigit), `Press ${keys}${more}, or Esc.`];
}

function promptOf(picker: Picker): { question: string; keys: string } {
  const { input, answer } = picker;
  if (input === undefined) {
    const keys = picker.inUse.length > 0 ? "its number, also to change or drop it" : "its number";
    return { question: "which block is an example", keys };
  }
  const { name } = findBlock(picker.blocks, input)!;
  if (answer === undefined) {
    const drop = findInUse(picker, input) ? ", d to drop the example" : "";
    return { question: `what is the answer for ${name}`, keys: `its number, t to type it${drop}` };
  }
  const keys = "a to add it, the number of the one to replace";
  return { question: `add ${name}, or replace an example`, keys };
}

/** Returns the lines of each choice on the screen. Blocks share the height evenly. */
function describeChoices(picker: Picker, width: number, height: number): string[][] {
  const choices = choicesOnScreen(picker);
  if (currentQuestion(picker) === "answer") {
    return choices.map((text, index) => {
      const { before } = picker.answers[picker.offset + index]!;
      return [withWordsBefore(oneLine(text), before, width)];
    });
  }
  const linesEach = Math.max(Math.floor(height / choices.length), 1);
  return choices.map((text) => describeBlock(picker, text, width).slice(0, linesEach));
}

function withDigit(lines: readonly string[], index: number): string[] {
  const digit = paint(["bold", "cyan"], String(index + 1));
  return lines.map((line, at) => `  ${at === 0 ? digit : " "}  ${line}`);
}

/** Blocks often begin alike, so each has its size and the words before it. */
function describeBlock(picker: Picker, text: string, width: number): string[] {
  const { name, before } = findBlock(picker.blocks, text)!;
  const lines = text.trimEnd().split("\n");
  const size =
    lines.length > 1 ? pluralize(lines.length, "line") : pluralize(lines[0]!.length, "character");
  const label = `${name}, ${size}${paint("green", describeUse(picker, text))}`;
  const preview = lines.slice(0, MAX_PREVIEW_LINES).map((line) => paint("cyan", oneLine(line)));
  return [withWordsBefore(label, before, width), ...preview.map((line) => `  ${line}`)];
}

function describeUse(picker: Picker, text: string): string {
  const example = findInUse(picker, text);
  if (!example) return "";
  if (!example.answer) return ", in use";
  return `, in use, expecting ${truncateLine(example.answer, MAX_SHOWN_ANSWER_LENGTH)}`;
}

/** Follows a label with the last of the words that lead up to it on the page. */
function withWordsBefore(label: string, before: string, width: number): string {
  const room = Math.max(width - `${stripVTControlCharacters(label)}  …`.length, 1);
  const words = oneLine(before).trim();
  const lastWords = words.length > room ? `…${words.slice(-room)}` : words;
  return `${label}  ${paint("dim", lastWords)}`;
}
