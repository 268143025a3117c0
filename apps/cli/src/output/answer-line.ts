import { stripVTControlCharacters } from "node:util";
import { readLetters } from "@aoc-workbench/core";
import { stripColours } from "@aoc-workbench/core/host";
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
import { describeRejection } from "../judging/reasons.ts";

/** This width holds nearly every answer, so that lines printed one by one still line up. */
const ANSWER_WIDTH = 16;
/** A shorter parse is not mentioned, because any parser takes a few milliseconds while it is cold. */
const NOTABLE_PARSE_MS = 10;

/** Formats a part's answer, time and strategy. A picture goes on lines of its own. */
export function answerLine(
  label: string,
  { answer, ms, parseMs }: SolveResult,
  strategy: string,
  feedback?: Feedback,
): string {
  if (answer === null) return `  ${label}  ${paint("dim", "not solved yet")}`;
  const parsing =
    parseMs >= Math.max(NOTABLE_PARSE_MS, ms / 10) ? `  + ${formatDuration(parseMs)} in parse` : "";
  const strategyName = strategy === "default" ? "" : `  ${oneLine(strategy)}`;
  const details = paint("dim", `${formatDuration(ms).padStart(8)}${strategyName}${parsing}`);
  const isPicture = answer.includes("\n");
  const text = isPicture ? (readLetters(answer) ?? "") : quoteIfUnprintable(truncateAnswer(answer));
  const line = `  ${label}  ${paint(["bold", "yellow"], text.padEnd(ANSWER_WIDTH))}  ${details}${feedbackMark(feedback)}`;
  if (!isPicture) return line;
  const picture = printable(truncateAnswer(stripVTControlCharacters(stripColours(answer))));
  return `${line}\n${picture.replace(/^/gm, "    ")}`;
}

function feedbackMark(feedback: Feedback | undefined): string {
  if (feedback?.kind === "accepted") return paint("green", "  ★ accepted");
  const rejection = describeRejection(feedback);
  return rejection ? paint("red", `  ✗ ${rejection}`) : "";
}
