/** The lines that stay at the bottom of the terminal. */

import { displayPath, isLastStar } from "@aoc-workbench/core/host";
import { formatWait } from "@aoc-workbench/site";
import { countStars, lockedUntil } from "@aoc-workbench/store";
import {
  formatStars,
  oneLine,
  paint,
  pluralize,
  puzzleHeading,
  wrapIndented,
} from "@aoc-workbench/terminal";
import { skippedLine } from "../../../output/verdicts.ts";
import { showsInputOutput } from "../state/runs.ts";
import { firstUnsolved, type State } from "../state/state.ts";
import { awaitsExample, nextStep, type Step } from "../state/submission.ts";
import { pickerLines } from "./picker-lines.ts";
import { resultRows } from "./rows.ts";

export interface TerminalSize {
  readonly columns: number;
  readonly rows: number;
}

const OTHER_INPUT_NOTE = "The site has accepted an answer for another input than this one.";
const MAX_NOTICE_LINES = 4;

/**
 * Returns the results, any notice, and the keys. A line may be wider than the terminal.
 * `heldLines` is the number of lines of the input's output that are held back.
 */
export function footerLines(
  state: State,
  { columns, rows }: TerminalSize,
  heldLines = 0,
): string[] {
  if (state.picker) return pickerLines(state.picker, columns, rows);
  const step = nextStep(state);
  const keys = {
    ...submissionKeys(state, step),
    r: "read",
    e: "example",
    p: outputKeyLabel(state, heldLines),
    q: "quit",
  };
  return [...resultLines(state), ...noticeLines(noticeText(state, step), columns), keysLine(keys)];
}

export function resultLines(state: State): string[] {
  const { day, history } = state;
  const stars = countStars(history);
  const source = paint("dim", oneLine(displayPath(day.entry)));
  const lines = [`${puzzleHeading(day)}  ${formatStars(stars)}  ${source}`, ...resultRows(state)];
  const hasRightAnswer = history.answers.submissions.some(({ verdict }) => verdict === "right");
  if (stars === 0 && hasRightAnswer) lines.push(skippedLine(OTHER_INPUT_NOTE));
  return lines;
}

function noticeText(state: State, step: Step | undefined): string {
  if (step?.kind === "ask") return `${step.warnings.join(" ")} Send ${step.answer} anyway?`;
  if (step) return `The submission is waiting for ${describeWait(state, step)}.`;
  return state.notice ?? (state.awaitsReply ? "Waiting for the site's reply." : "");
}

function describeWait(state: State, step: Step): string {
  if (step.kind !== "wait") {
    // The request has begun, but the answer has not left yet.
    const throttleMs = (state.throttledUntil ?? 0) - state.now;
    return throttleMs > 0 ? `the throttle, ${formatWait(throttleMs)} more` : "the connection";
  }
  switch (step.on) {
    case "reply":
      return "the reply to the last answer";
    case "answer":
      return `part ${state.submission!.part}'s answer`;
    case "page":
      return "the puzzle's page";
    case "example":
      return "the example";
    case "lock-out":
      return `the lock-out to end, in ${formatWait(lockOutMs(state))}`;
  }
}

/** Wraps a notice. Whatever doesn't fit goes on its last line, which the screen then truncates. */
function noticeLines(notice: string, columns: number): string[] {
  const lines = wrapIndented(notice, columns);
  const lastLine = lines.slice(MAX_NOTICE_LINES - 1).join("");
  return [...lines.slice(0, MAX_NOTICE_LINES - 1), lastLine]
    .filter((line) => line !== "")
    .map((line) => paint("yellow", line));
}

function submissionKeys(state: State, step: Step | undefined): Record<string, string> {
  if (step?.kind === "ask") return { y: "send", Esc: "don't" };
  if (awaitsExample(state)) return { y: "skip example", Esc: "cancel" };
  if (step) return { Esc: "cancel" };
  const part = firstUnsolved(state);
  if (part === undefined) return { s: "all solved" };
  const lockedMs = lockOutMs(state);
  if (lockedMs > 0) return { s: paint("red", `locked out for ${formatWait(lockedMs)}`) };
  return { s: isLastStar(state.history.id, part) ? "claim the star" : `submit part ${part}` };
}

function lockOutMs({ history, now }: State): number {
  return lockedUntil(history) - now;
}

function outputKeyLabel(state: State, heldLines: number): string {
  if (showsInputOutput(state)) return "hide prints";
  return heldLines > 0 ? `show ${pluralize(heldLines, "line")}` : "show prints";
}

function keysLine(keys: Record<string, string>): string {
  return Object.entries(keys)
    .map(([key, label]) => `${paint(["bold", "cyan"], key)} ${label}`)
    .join("   ");
}
