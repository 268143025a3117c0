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
/** A shorter parse is not mentioned, because any parser takes a few milliseconds while cold. */
const NOTABLE_PARSE_MS = 10;
/** Nor is a parse that takes less than this share of the solver's time. */
const NOTABLE_PARSE_SHARE = 0.1;

/** Formats a part's answer, time and strategy. A picture goes on lines of its own. */
export function answerLine(
  label: string,
  result: SolveResult,
  strategy: string,
  feedback?: Feedback,
): string {
  const { answer } = result;
  if (answer === null) return `  ${label}  ${paint("dim", "not solved yet")}`;
  const isPicture = answer.includes("\n");
  const text = isPicture ? (readLetters(answer) ?? "") : quoteIfUnprintable(truncateAnswer(answer));
  const shownAnswer = paint(["bold", "yellow"], text.padEnd(ANSWER_WIDTH));
  const details = paint("dim", runDetails(result, strategy));
  const line = `  ${label}  ${shownAnswer}  ${details}${feedbackMark(feedback)}`;
  return isPicture ? `${line}\n${indentedPicture(answer)}` : line;
}

function runDetails({ ms, parseMs }: SolveResult, strategy: string): string {
  const details = [formatDuration(ms).padStart(8)];
  if (strategy !== "default") details.push(oneLine(strategy));
  if (parseMs >= NOTABLE_PARSE_MS && parseMs >= ms * NOTABLE_PARSE_SHARE) {
    details.push(`+ ${formatDuration(parseMs)} in parse`);
  }
  return details.join("  ");
}

function indentedPicture(answer: string): string {
  const plain = stripVTControlCharacters(stripColours(answer));
  return printable(truncateAnswer(plain)).replace(/^/gm, "    ");
}

function feedbackMark(feedback: Feedback | undefined): string {
  if (feedback?.kind === "accepted") return paint("green", "  ★ accepted");
  const rejection = describeRejection(feedback);
  return rejection ? paint("red", `  ✗ ${rejection}`) : "";
}
