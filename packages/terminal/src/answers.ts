import { readLetters } from "@aoc-workbench/core";
import { oneLine } from "./style.ts";

const MAX_ANSWER_LENGTH = 4000;
const MAX_PICTURE_LENGTH = 40_000;
const MAX_PICTURE_LINES = 200;

/** Shortens an answer that would flood the screen. `--json` still has all of it. */
export function truncateAnswer(answer: string): string {
  const isPicture = answer.includes("\n");
  const start = isPicture
    ? answer.slice(0, MAX_PICTURE_LENGTH).split("\n", MAX_PICTURE_LINES).join("\n")
    : answer.slice(0, MAX_ANSWER_LENGTH);
  if (start === answer) return answer;
  const separator = isPicture ? "\n" : " ";
  return `${start}…${separator}(${answer.length.toLocaleString("en")} characters in all)`;
}

/** Puts an answer in quotes if it is empty or has invisible characters. */
export function quoteIfUnprintable(answer: string): string {
  const isPrintable = answer !== "" && oneLine(answer) === answer;
  return isPrintable ? answer : oneLine(JSON.stringify(answer));
}

/** Describes an answer on one line. */
export function summarizeAnswer(answer: string): string {
  if (!answer.includes("\n")) return quoteIfUnprintable(truncateAnswer(answer));
  const content = readLetters(answer) ?? `${answer.split("\n").length} lines`;
  return `a picture of ${content}`;
}
