import { readLetters } from "@aoc-workbench/core";
import { oneLine } from "./style.ts";

const LONGEST_ANSWER = 4000;
const LONGEST_PICTURE = 40_000;
const TALLEST_PICTURE = 200;

/** An answer of megabytes would flood the screen. `--json` has all of it. */
export function truncateAnswer(answer: string): string {
  const isPicture = answer.includes("\n");
  const start = isPicture
    ? answer.slice(0, LONGEST_PICTURE).split("\n", TALLEST_PICTURE).join("\n")
    : answer.slice(0, LONGEST_ANSWER);
  return start === answer
    ? answer
    : `${start}…${isPicture ? "\n" : " "}(${answer.length.toLocaleString("en")} characters in all)`;
}

/** An answer as it is, unless something in it can't be seen. */
export function quoteIfUnprintable(answer: string): string {
  return answer !== "" && oneLine(answer) === answer ? answer : oneLine(JSON.stringify(answer));
}

/** An answer on one line. */
export function summarizeAnswer(answer: string): string {
  if (!answer.includes("\n")) return quoteIfUnprintable(truncateAnswer(answer));
  return `a picture of ${readLetters(answer) ?? `${answer.split("\n").length} lines`}`;
}
