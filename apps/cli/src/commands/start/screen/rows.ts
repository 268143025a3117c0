/** Formats runs: a row for each in the footer, and above it the details that don't fit a row. */

import { readLetters } from "@aoc-workbench/core";
import type { PartNumber } from "@aoc-workbench/core/host";
import { findFeedback } from "@aoc-workbench/store";
import {
  oneLine,
  paint,
  printable,
  progressText,
  summarizeAnswer,
  truncateAnswer,
} from "@aoc-workbench/terminal";
import { answerLine } from "../../../output/answer-line.ts";
import { skippedLine } from "../../../output/verdicts.ts";
import { isPageExample } from "../../../running/examples.ts";
import { findBlock } from "../state/picker.ts";
import { isStub } from "../state/runs.ts";
import {
  answerOf,
  examplesOf,
  hasFailed,
  inputRunOf,
  isAccepted,
  isAwaitingPage,
  type Run,
  type State,
  verdictOf,
} from "../state/state.ts";

/** A run's spinner shows only after this long, so that quick runs don't flicker. */
const SPINNER_DELAY_MS = 500;
/** A longer answer is also printed in full, since its row may be truncated. */
const MAX_ROW_ANSWER_LENGTH = 40;
/** Matches a line of a stack trace, and captures its file and line, such as `index.ts:12`. */
const STACK_LOCATION = /^ +(?:at|in) .*?([^\\/( ]+:\d+):\d+\)?$/m;

export function resultRows(state: State): string[] {
  if (state.loadError !== undefined) return [`  ${failureText(state.loadError)}`];
  if (state.runs === undefined) return [paint("dim", "  Loading…")];
  // Both parts have the same row if the input is missing, and it is shown once.
  return [...new Set([...partRows(state, 1), ...partRows(state, 2)])];
}

/** Returns the full text of an error, a picture or a long answer. */
export function formatDetails(run: Pick<Run, "outcome" | "job">): string | undefined {
  const { outcome, job } = run;
  if (outcome?.kind === "failed") {
    const message = printable(outcome.message).replace(/^Error: /, "");
    return `${paint("red", "Error:")} ${message}`;
  }
  const answer = answerOf(run);
  if (typeof answer !== "string") return undefined;
  const expected = job?.expected;
  if (fitsRow(answer) && fitsRow(expected ?? "")) return undefined;
  if (expected === undefined) return printable(truncateAnswer(answer));
  const mismatch = verdictOf(run)?.reason;
  return mismatch && `  ${mismatch}`;
}

function fitsRow(answer: string): boolean {
  return !answer.includes("\n") && answer.length <= MAX_ROW_ANSWER_LENGTH;
}

/** A part has up to three rows: one of its examples, a count of them all, and the input. */
function partRows(state: State, part: PartNumber): string[] {
  const rows: string[] = [];
  const examples = examplesOf(state, part).filter((run) => isExampleShown(state, run));
  if (examples.length > 0) rows.push(exampleRow(mostTelling(examples), state.now));
  // A single example of the day's own needs no count.
  const needsCount = examples.length > 1 || examples.some(isPageExampleRun);
  if (needsCount && !isAccepted(state, part)) rows.push(countRow(part, examples, state));
  const input = inputRunOf(state, part);
  if (input && !isStub(state, input)) rows.push(inputRow(input, state));
  return rows;
}

function isExampleShown(state: State, run: Run): boolean {
  if (isStub(state, run)) return false;
  // A missing example isn't mentioned while the page that may bring it is being fetched.
  if (run.outcome?.kind === "skipped" && isAwaitingPage(state, run.part)) return false;
  // A page example has nothing to say of a part that is accepted.
  return !(isPageExampleRun(run) && isAccepted(state, run.part));
}

function isPageExampleRun({ job }: Run): boolean {
  return isPageExample(job?.input.example);
}

/** Picks the example that stands for all: the first that failed, or else has not returned. */
function mostTelling(examples: readonly Run[]): Run {
  const notReturned = examples.find(({ outcome }) => outcome?.kind !== "returned");
  return examples.find(hasFailed) ?? notReturned ?? examples[0]!;
}

function exampleRow(run: Run, now: number): string {
  const { outcome, job } = run;
  const label = `${run.name}, part ${run.part}`;
  if (outcome === undefined) return paint("dim", `  · ${label}: ${pendingText(run, now)}`);
  if (outcome.kind === "skipped") return skippedLine(oneLine(outcome.message));
  if (outcome.kind === "failed") return `  ${failureText(outcome.message, `${label}: `)}`;
  const answer = answerOf(run);
  if (typeof answer !== "string") return skippedLine(`${label}: not solved yet`);

  const received = summarizeAnswer(answer);
  if (hasFailed(run)) {
    const expected = summarizeAnswer(job!.expected!);
    return `  ${paint("red", "✗")} ${label}: expected ${expected}, received ${received}`;
  }
  const mark = hasPassed(run) ? paint("green", "✓") : "?";
  return `  ${mark} ${label}: ${received}`;
}

/** Says how many examples pass, and which of the page's blocks are in use. */
function countRow(part: PartNumber, examples: readonly Run[], state: State): string {
  const judged = examples.filter(({ job }) => job?.expected !== undefined);
  const passed = judged.filter(hasPassed);
  const count =
    judged.length > 0 ? `${passed.length} of ${judged.length} pass` : "no answer to expect";
  let row = `    part ${part}: ${count}.`;

  const blocks = examples.filter(isPageExampleRun).map((run) => blockLabel(run, state));
  if (blocks.length > 0) {
    // "block 1, block 3" is shortened to "block 1, 3".
    const list = blocks.join(", ").replaceAll(", block ", ", ");
    row += ` Found on the page: ${list}. e changes it.`;
  }
  return paint("dim", row);
}

function blockLabel(run: Run, { blocks }: State): string {
  const name = findBlock(blocks, run.job!.input.text)?.name ?? run.name;
  return hasFailed(run) ? `${name} ✗` : name;
}

function inputRow(run: Run, { history, now }: State): string {
  const { outcome, part } = run;
  const label = `Part ${part}`;
  if (outcome === undefined) return `  ${label}  ${paint("dim", pendingText(run, now))}`;
  if (outcome.kind === "skipped") return skippedLine(oneLine(outcome.message));
  if (outcome.kind !== "returned") return `  ${label}  ${failureText(outcome.message)}`;
  let { answer } = outcome;
  if (answer?.includes("\n")) answer = readLetters(answer) ?? "(a picture)";
  const feedback = findFeedback(history, part, outcome.answer ?? "");
  return answerLine(label, { ...outcome, answer }, run.job!.strategy, feedback);
}

function hasPassed(run: Run): boolean {
  return verdictOf(run)?.status === "passed";
}

function pendingText({ startedAt, progress }: Run, now: number): string {
  const elapsed = now - (startedAt ?? now);
  return elapsed < SPINNER_DELAY_MS ? "…" : progressText(elapsed, progress);
}

/** The error's location comes first, since the row may be truncated and the stack hidden. */
function failureText(message: string, label = ""): string {
  const firstLine = message.split("\n")[0]!;
  const location = STACK_LOCATION.exec(message)?.[1];
  const text = location ? `${location} ${firstLine}` : firstLine;
  return paint("red", `✗ ${label}${oneLine(text)}`);
}
