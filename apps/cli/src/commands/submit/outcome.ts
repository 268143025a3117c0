import { AocError, type PartNumber } from "@aoc-workbench/core/host";
import { formatWait, isGraded, type SubmissionReply } from "@aoc-workbench/site";
import type { Answers } from "@aoc-workbench/store";
import { oneLine, paint, type Report } from "@aoc-workbench/terminal";

const LONGEST_WORDING = 1000;

const OUTCOMES: Readonly<Record<SubmissionReply["kind"], string>> = {
  right: "is the right answer.",
  wrong: "is not the right answer.",
  "too-high": "is not the right answer: it is too high.",
  "too-low": "is not the right answer: it is too low.",
  "too-soon": "was not graded: it came too soon after the last answer.",
  "wrong-level": "was not graded: this part is already solved, or still locked. See with aoc read.",
  unknown: "got a reply that is not understood, so nothing is recorded. The site says:",
};

export function showOutcome({ kind, waitMs, text }: SubmissionReply, answer: string, report: Report): void {
  const outcome = `${oneLine(answer)} ${OUTCOMES[kind]}`;
  report.line(kind === "right" ? paint("green", `★ ${outcome}`) : paint("red", outcome));
  if (kind === "unknown") report.line(`  ${oneLine(text).slice(0, LONGEST_WORDING) || "(nothing)"}`);
  if (text.includes("for someone else"))
    report.line("It is right for someone else. Check that the input is this account's.");
  if (waitMs !== undefined) report.line(`Wait ${formatWait(waitMs)} before the next answer.`);
  if (kind !== "right") report.record(new AocError("NOT_ACCEPTED", outcome));
}

interface Sent {
  readonly part: PartNumber;
  readonly answer: string;
  readonly hash: string | null;
}

export function recordOutcome(
  answers: Answers,
  { kind, waitMs }: SubmissionReply,
  { part, answer, hash }: Sent,
  report: Report,
): void {
  if (waitMs !== undefined) answers.lockedUntil = new Date(Date.now() + waitMs).toISOString();
  if (!isGraded(kind)) return;
  answers.submissions.push({ part, answer, verdict: kind, at: new Date().toISOString() });
  const old = answers.answers[part];
  if (kind !== "right") {
    if (old?.answer === answer)
      report.status.warn("aoc check still expects this answer. Replace it with --record --force.");
    return;
  }
  // A solver that draws the letters is right too, and its picture is what `aoc check` will receive.
  if (old?.answer.includes("\n") && old.inputHash === hash) return;
  if (old && old.answer !== answer)
    report.status.warn(`It replaces the recorded answer ${oneLine(old.answer)}.`);
  answers.answers[part] = { answer, inputHash: hash, source: "site" };
}
