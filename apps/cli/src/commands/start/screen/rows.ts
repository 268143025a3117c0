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
import { findBlock } from "../state/picker.ts";
import { isStub } from "../state/runs.ts";
import {
  answerOf,
  examplesOf,
  hasFailed,
  inputRunOf,
  isAccepted,
  type Run,
  type State,
  verdictOf,
} from "../state/state.ts";

/** A run's spinner shows only after this long, so that quick runs don't flicker. */
const SPINNER_DELAY_MS = 500;
/** A longer answer is also printed in full, since its row may be truncated. */
const MAX_ROW_ANSWER_LENGTH = 40;

/** Each part has one row for its examples, and one for the input. */
export function resultRows(state: State): string[] {
  if (state.loadError !== undefined) return [`  ${failureText(state.loadError)}`];
  if (state.runs === undefined) return [paint("dim", "  Loading…")];
  const rows = ([1, 2] as const).flatMap((part) => {
    // A missing example isn't mentioned while the page that may bring it is being fetched.
    const isPagePending = state.page === "fetching" && state.partsSearched < part;
    // A page example has nothing to say of a part that is accepted.
    const examples = examplesOf(state, part)
      .filter((run) => !isStub(state, run) && !(isPagePending && run.outcome?.kind === "skipped"))
      .filter((run) => !(run.job?.input.example?.pageAdvice && isAccepted(state, part)));
    const input = inputRunOf(state, part);
    return [
      ...(examples.length > 0 ? [examplesRow(examples, state.now)] : []),
      ...(isAccepted(state, part) ? [] : tallyRow(part, examples, state)),
      ...(input && !isStub(state, input) ? [inputRow(input, state)] : []),
    ];
  });
  // Both parts have the same row if the input is missing, and it is shown once.
  return [...new Set(rows)];
}

/** Returns the full text of an error, a picture or a long answer. */
export function formatDetails(run: Pick<Run, "outcome" | "job">): string | undefined {
  const { outcome, job } = run;
  if (outcome?.kind === "failed")
    return `${paint("red", "Error:")} ${printable(outcome.message).replace(/^Error: /, "")}`;
  if (outcome?.kind !== "returned") return undefined;
  const { answer } = outcome;
  const isLong = (text = ""): boolean => text.includes("\n") || text.length > MAX_ROW_ANSWER_LENGTH;
  if (answer === null || !(isLong(answer) || isLong(job?.expected))) return undefined;
  if (job?.expected === undefined) return printable(truncateAnswer(answer));
  const reason = verdictOf(run)?.reason;
  return reason && `  ${reason}`;
}

/** Sums up a part's examples by the first that failed, or else the first without an answer. */
function examplesRow(examples: readonly Run[], now: number): string {
  const run =
    examples.find(hasFailed) ??
    examples.find(({ outcome }) => outcome?.kind !== "returned") ??
    examples[0]!;
  const { outcome, job } = run;
  const label = `${run.name}, part ${run.part}`;
  const answer = answerOf(run);
  if (outcome === undefined) return paint("dim", `  · ${label}: ${pendingText(run, now)}`);
  if (outcome.kind === "skipped") return skippedLine(oneLine(outcome.message));
  if (outcome.kind === "failed") return `  ${failureText(outcome.message, `${label}: `)}`;
  if (typeof answer !== "string") return skippedLine(`${label}: not solved yet`);
  if (hasFailed(run))
    return `  ${paint("red", "✗")} ${label}: expected ${summarizeAnswer(job!.expected!)}, received ${summarizeAnswer(answer)}`;
  return `  ${hasPassed(run) ? paint("green", "✓") : "?"} ${label}: ${summarizeAnswer(answer)}`;
}

/** Says how many examples pass, and which of the page's blocks are in use. A day's one own example needs no such row. */
function tallyRow(part: PartNumber, examples: readonly Run[], { blocks }: State): string[] {
  const found = examples.flatMap((run) => {
    if (!run.job?.input.example?.pageAdvice) return [];
    return `${findBlock(blocks, run.job.input.text)?.name ?? run.name}${hasFailed(run) ? " ✗" : ""}`;
  });
  if (examples.length < 2 && found.length === 0) return [];
  const judged = examples.filter(({ job }) => job?.expected !== undefined);
  const tally =
    judged.length > 0
      ? `${judged.filter(hasPassed).length} of ${judged.length} pass`
      : "no answer to expect";
  const names = found.join(", ").replaceAll(", block ", ", ");
  return [
    paint(
      "dim",
      `    part ${part}: ${tally}.${names && ` Found on the page: ${names}. e changes it.`}`,
    ),
  ];
}

function inputRow(run: Run, { history, now }: State): string {
  const { outcome, part } = run;
  const label = `Part ${part}`;
  if (outcome === undefined) return `  ${label}  ${paint("dim", pendingText(run, now))}`;
  if (outcome.kind === "skipped") return skippedLine(oneLine(outcome.message));
  if (outcome.kind !== "returned") return `  ${label}  ${failureText(outcome.message)}`;
  const isPicture = outcome.answer?.includes("\n");
  const answer = isPicture ? (readLetters(outcome.answer!) ?? "(a picture)") : outcome.answer;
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

/** The error's location comes first, since the row may be truncated and the stack may be hidden. */
function failureText(message: string, label = ""): string {
  const location = /^ +(?:at|in) .*?([^\\/( ]+:\d+):\d+\)?$/m.exec(message)?.[1];
  return paint(
    "red",
    `✗ ${label}${oneLine(`${location ? `${location} ` : ""}${message.split("\n")[0]}`)}`,
  );
}
