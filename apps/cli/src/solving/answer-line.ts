import type { SolveResult } from "@aoc-workbench/runner";
import { formatDuration, oneLine, paint, printable } from "@aoc-workbench/terminal";

/** Wide enough for nearly every answer, so that lines printed one by one still line up. */
const ANSWER_WIDTH = 16;

/** A part's answer, time and strategy. A picture goes on lines of its own. */
export function answerLine(label: string, { answer, ms }: SolveResult, strategy: string): string {
  if (answer === null) return `  ${label}  ${paint("dim", "not solved yet")}`;
  const details = paint("dim", `${formatDuration(ms).padStart(8)}  ${oneLine(strategy)}`);
  const isPicture = answer.includes("\n");
  const beside = paint(["bold", "yellow"], (isPicture ? "" : oneLine(answer) || '""').padEnd(ANSWER_WIDTH));
  return `  ${label}  ${beside}  ${details}${isPicture ? `\n${indented(answer)}` : ""}`;
}

export function mismatch(expected: string, received: string): string {
  if (`${expected}${received}`.includes("\n"))
    return `expected\n${framed(expected)}\n  received\n${framed(received)}`;
  const show = (answer: string): string => (/^\S+$/.test(answer) ? oneLine(answer) : JSON.stringify(answer));
  return `expected ${show(expected)}, received ${show(received)}`;
}

function indented(text: string): string {
  return printable(text).replace(/^/gm, "    ");
}

/** The bars show spaces and blank lines, by which two pictures often differ. */
function framed(picture: string): string {
  return indented(picture.replace(/^.*$/gm, "|$&|"));
}
