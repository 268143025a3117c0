import { stripVTControlCharacters } from "node:util";
import { readLetters } from "@aoc-workbench/core";
import { withoutColours } from "@aoc-workbench/core/host";
import type { SolveResult } from "@aoc-workbench/runner";
import type { Feedback } from "@aoc-workbench/store";
import {
  formatDuration,
  oneLine,
  paint,
  printable,
  quoteIfUnprintable,
  truncateAnswer,
} from "@aoc-workbench/terminal";
import { describeRejection } from "./knowledge.ts";

/** Wide enough for nearly every answer, so that lines printed one by one still line up. */
const ANSWER_WIDTH = 16;
/** Any parser takes a few milliseconds while it is cold. */
const NOTABLE_PARSE_MS = 10;

/** A part's answer, time and strategy. A picture goes on lines of its own. */
export function answerLine(
  label: string,
  { answer, ms, parseMs }: SolveResult,
  strategy: string,
  feedback: Feedback = { kind: "unknown" },
): string {
  if (answer === null) return `  ${label}  ${paint("dim", "not solved yet")}`;
  const parsing =
    parseMs >= Math.max(NOTABLE_PARSE_MS, ms / 10) ? `  + ${formatDuration(parseMs)} in parse` : "";
  const named = strategy === "default" ? "" : `  ${oneLine(strategy)}`;
  const details = paint("dim", `${formatDuration(ms).padStart(8)}${named}${parsing}`);
  const isPicture = answer.includes("\n");
  const beside = paint(
    ["bold", "yellow"],
    (isPicture ? (readLetters(answer) ?? "") : quoteIfUnprintable(truncateAnswer(answer))).padEnd(
      ANSWER_WIDTH,
    ),
  );
  const fault = describeRejection(feedback);
  const mark =
    feedback.kind === "accepted" ? paint("green", "  ★ accepted") : fault ? paint("red", `  ✗ ${fault}`) : "";
  const line = `  ${label}  ${beside}  ${details}${mark}`;
  if (!isPicture) return line;
  return `${line}\n${indented(truncateAnswer(stripVTControlCharacters(withoutColours(answer))))}`;
}

export function mismatch(wanted: string, given: string): string {
  const [expected, received] = [truncateAnswer(wanted), truncateAnswer(given)];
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
