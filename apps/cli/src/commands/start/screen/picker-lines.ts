import { stripVTControlCharacters } from "node:util";
import { oneLine, paint, pluralize, truncateLine } from "@aoc-workbench/terminal";
import { choicesOf, findBlock, findKept, type Picker, RESERVED_ROWS } from "../state/picker.ts";

const MAX_PREVIEW_LINES = 3;

/** Returns the lines that replace the footer while `e` asks its questions. */
export function pickerLines(picker: Picker, columns: number, rows: number): string[] {
  const { part, input, answer, typed } = picker;
  const name = input === undefined ? "" : findBlock(picker.blocks, input)!.name;
  const heading = (question: string): string => paint("bold", `Part ${part}: ${question}?`);
  const answerQuestion = `what is the answer for ${name}`;
  if (typed !== undefined)
    return [heading(answerQuestion), `  ${typed}▏`, "Enter keeps it, and Esc changes nothing."];

  const { choices, hasMore } = choicesOf(picker);
  const height = Math.min(
    Math.floor((rows - RESERVED_ROWS) / choices.length),
    1 + MAX_PREVIEW_LINES,
  );
  const isAnswerList = input !== undefined && answer === undefined;
  const list = choices.flatMap((text, index) =>
    (isAnswerList
      ? [withWordsBefore(oneLine(text), picker.answers[picker.offset + index]!.before, columns - 5)]
      : describeBlock(picker, text, columns - 5).slice(0, Math.max(height, 1))
    ).map(
      (line, at) => `  ${at === 0 ? paint(["bold", "cyan"], String(index + 1)) : " "}  ${line}`,
    ),
  );
  const ask = (question: string, keys: string): string[] => [
    heading(question),
    ...list,
    `Press ${keys}${hasMore ? ", m for more" : ""}, or Esc.`,
  ];
  if (input === undefined)
    return ask(
      "which block is an example",
      picker.kept.length > 0 ? "its number, also to change or drop it" : "its number",
    );
  const drop = findKept(picker, input) ? ", d to drop the example" : "";
  if (isAnswerList) return ask(answerQuestion, `its number, t to type it${drop}`);
  return ask(`add ${name}, or replace an example`, "a to add it, the number of the one to replace");
}

/** Blocks often begin alike, so each has its size and the words before it. */
function describeBlock(picker: Picker, text: string, width: number): string[] {
  const { name, before } = findBlock(picker.blocks, text)!;
  const lines = text.trimEnd().split("\n");
  const size =
    lines.length > 1 ? pluralize(lines.length, "line") : pluralize(lines[0]!.length, "character");
  const kept = findKept(picker, text);
  const use = kept
    ? `, in use${kept.answer ? `, expecting ${truncateLine(kept.answer, 16)}` : ""}`
    : "";
  const heading = withWordsBefore(`${name}, ${size}${paint("green", use)}`, before, width);
  return [
    heading,
    ...lines.slice(0, MAX_PREVIEW_LINES).map((line) => `  ${paint("cyan", oneLine(line))}`),
  ];
}

/** Follows a label with the last of the words that lead up to it on the page. */
function withWordsBefore(label: string, before: string, width: number): string {
  const room = Math.max(width - `${stripVTControlCharacters(label)}  …`.length, 1);
  const words = oneLine(before).trim();
  return `${label}  ${paint("dim", words.length > room ? `…${words.slice(-room)}` : words)}`;
}
