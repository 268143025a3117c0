/** How runs are told: a row each in the foot, and above it whatever a row has no room for. */

import { readLetters } from "@aoc-workbench/core";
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
import { isUnbegun } from "../state/runs.ts";
import { answerOf, examplesOf, hasFailed, inputRunOf, type Run, type State } from "../state/state.ts";

/** A quicker run would only make its spinner flicker. */
const QUIET_MS = 500;
/** A longer answer may be cut in its row. */
const LONGEST_ROW_ANSWER = 40;

/** Each part has one row for its examples, and one for the input. */
export function resultRows(state: State): string[] {
  if (state.loadFailure !== undefined) return [`  ${failureText(state.loadFailure)}`];
  if (state.runs === undefined) return [paint("dim", "  Loading…")];
  const rows = ([1, 2] as const).flatMap((part) => {
    // The page that is on its way may bring an example.
    const isComing = state.page === "fetching" && state.partsOnPage < part;
    const examples = examplesOf(state, part).filter(
      (run) => !isUnbegun(state, run) && !(isComing && run.outcome?.kind === "skipped"),
    );
    const input = inputRunOf(state, part);
    return [
      ...(examples.length > 0 ? [examplesRow(examples, state.now)] : []),
      ...(input && !isUnbegun(state, input) ? [inputRow(input, state)] : []),
    ];
  });
  // Both parts may lack the same input.
  return [...new Set(rows)];
}

/** The whole of a failure, a picture or a long answer. */
export function detailsOf(run: Pick<Run, "outcome" | "job">): string | undefined {
  const { outcome, job } = run;
  if (outcome?.kind === "failed")
    return `${paint("red", "Error:")} ${printable(outcome.message).replace(/^Error: /, "")}`;
  if (outcome?.kind !== "returned") return undefined;
  const { answer } = outcome;
  const isLong = (text = ""): boolean => text.includes("\n") || text.length > LONGEST_ROW_ANSWER;
  if (answer === null || !(isLong(answer) || isLong(job?.expected))) return undefined;
  if (job?.expected === undefined) return printable(truncateAnswer(answer));
  return outcome.reason && `  ${outcome.reason}`;
}

/** The example that most needs a look stands for all. */
function examplesRow(examples: readonly Run[], now: number): string {
  const run =
    examples.find(hasFailed) ?? examples.find(({ outcome }) => outcome?.kind !== "returned") ?? examples[0]!;
  const passed = examples.filter(hasPassed).length;
  const tally = examples.length > 1 ? paint("dim", `  (${passed} of ${examples.length} pass)`) : "";
  const { outcome, job } = run;
  const label = `${run.name}, part ${run.part}`;
  const answer = answerOf(run);
  if (outcome === undefined) return paint("dim", `  · ${label}: ${pendingText(run, now)}`);
  if (outcome.kind === "skipped") return skippedLine(oneLine(outcome.message));
  if (outcome.kind === "failed") return `  ${failureText(outcome.message, `${label}: `)}${tally}`;
  if (typeof answer !== "string") return skippedLine(`${label}: not solved yet`);
  if (hasFailed(run))
    return `  ${paint("red", "✗")} ${label}: expected ${summarizeAnswer(job!.expected!)}, received ${summarizeAnswer(answer)}${tally}`;
  return `  ${hasPassed(run) ? paint("green", "✓") : "?"} ${label}: ${summarizeAnswer(answer)}${tally}`;
}

function inputRow(run: Run, { history, now }: State): string {
  const { outcome, part } = run;
  const label = `Part ${part}`;
  if (outcome === undefined) return `  ${label}  ${paint("dim", pendingText(run, now))}`;
  if (outcome.kind === "skipped") return skippedLine(oneLine(outcome.message));
  if (outcome.kind !== "returned") return `  ${label}  ${failureText(outcome.message)}`;
  const answer = outcome.answer?.includes("\n")
    ? (readLetters(outcome.answer) ?? "(a picture)")
    : outcome.answer;
  return answerLine(
    label,
    { ...outcome, answer },
    run.job!.strategy,
    findFeedback(history, part, outcome.answer ?? ""),
  );
}

function hasPassed({ outcome }: Run): boolean {
  return outcome?.kind === "returned" && outcome.status === "passed";
}

function pendingText({ startedAt, progress }: Run, now: number): string {
  const elapsed = now - (startedAt ?? now);
  return elapsed < QUIET_MS ? "…" : progressText(elapsed, progress);
}

/** The place comes first, since the row may be cut, and the stack held back. */
function failureText(message: string, label = ""): string {
  const place = /^ +(?:at|in) .*?([^\\/( ]+:\d+):\d+\)?$/m.exec(message)?.[1];
  return paint("red", `✗ ${label}${oneLine(`${place ? `${place} ` : ""}${message.split("\n")[0]}`)}`);
}
