/** The lines that stay at the bottom of the terminal. */

import { displayPath, isLastStar } from "@aoc-workbench/core/host";
import { formatWait } from "@aoc-workbench/site";
import { countStars, lockedUntil, submissionText } from "@aoc-workbench/store";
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
import { awaitsExample, nextStep, type Step } from "../state/sending.ts";
import { answerOf, firstUnsolved, inputRunOf, type State } from "../state/state.ts";
import { pickerLines } from "./picker-lines.ts";
import { resultRows } from "./rows.ts";

export interface TerminalSize {
  readonly columns: number;
  readonly rows: number;
}

const OTHER_INPUT_NOTE = "The site has accepted an answer for another input than this one.";
const MAX_NOTICE_LINES = 4;

/** `heldLines` is the number of hidden lines in the input's output. A line may be wider than the terminal. */
export function footerLines(
  state: State,
  { columns, rows }: TerminalSize,
  heldLines = 0,
): string[] {
  if (state.picker) return pickerLines(state.picker, columns, rows);
  const step = nextStep(state);
  const notice =
    (step ? sendStatusText(state, step) : state.notice) ??
    (state.awaitsReply ? "Waiting for the site's reply." : "");
  const wrapped = wrapIndented(notice, columns);
  const lines = [
    ...wrapped.slice(0, MAX_NOTICE_LINES - 1),
    wrapped.slice(MAX_NOTICE_LINES - 1).join(""),
  ];
  return [
    ...resultLines(state),
    ...lines.filter(Boolean).map((line) => paint("yellow", line)),
    keysLine({
      ...sendKeys(state, step),
      r: "read",
      e: "example",
      p: outputKeyLabel(state, heldLines),
      q: "quit",
    }),
  ];
}

export function resultLines(state: State): string[] {
  const { day, history } = state;
  const isSolvedForOtherInput =
    countStars(history) === 0 &&
    history.answers.submissions.some(({ verdict }) => verdict === "right");
  return [
    `${puzzleHeading(day)}  ${formatStars(countStars(history))}  ${paint("dim", oneLine(displayPath(day.entry)))}`,
    ...resultRows(state),
    ...(isSolvedForOtherInput ? [skippedLine(OTHER_INPUT_NOTE)] : []),
  ];
}

function sendStatusText(state: State, step: Step): string {
  const { part } = state.send!;
  const answer = submissionText(answerOf(inputRunOf(state, part)) ?? "it");
  if (step.kind === "ask") return `${step.warnings.join(" ")} Send ${answer} anyway?`;
  const throttleMs = (state.throttledUntil ?? 0) - state.now;
  const waits = {
    reply: "the reply to the last answer",
    answer: `part ${part}'s answer`,
    page: "the puzzle's page",
    example: "the example",
    "lock-out": `the lock-out to end, in ${formatWait(lockedUntil(state.history) - state.now)}`,
    site: throttleMs > 0 ? `the throttle, ${formatWait(throttleMs)} more` : "the connection",
  };
  return `The send is waiting for ${waits[step.kind === "wait" ? step.on : "site"]}.`;
}

function sendKeys(state: State, step: Step | undefined): Record<string, string> {
  if (step?.kind === "ask") return { y: "send", Esc: "don't" };
  if (step) return { ...(awaitsExample(state) && { y: "skip example" }), Esc: "cancel" };
  const part = firstUnsolved(state);
  const lockedMs = lockedUntil(state.history) - state.now;
  if (part === undefined) return { s: "all solved" };
  if (lockedMs > 0) return { s: paint("red", `locked out for ${formatWait(lockedMs)}`) };
  return { s: isLastStar(state.history.id, part) ? "claim the star" : `submit part ${part}` };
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
