import { AocError, isLastStar } from "@aoc-workbench/core/host";
import { formatWait, isGraded, type SubmissionReply } from "@aoc-workbench/site";
import {
  type AnswerHistory,
  isForInput,
  type PendingGuess,
  removePendingGuesses,
  submissionText,
} from "@aoc-workbench/store";
import { oneLine, paint, quoteIfUnprintable, type Report, truncateAnswer } from "@aoc-workbench/terminal";

const LONGEST_WORDING = 1000;

const OUTCOMES: Readonly<Record<SubmissionReply["kind"], string>> = {
  right: "is the right answer.",
  wrong: "is not the right answer.",
  "too-high": "is not the right answer: it is too high.",
  "too-low": "is not the right answer: it is too low.",
  "too-soon": "was not graded: it came too soon after the last answer.",
  "wrong-level": "was not graded: this part is already solved, or still locked.",
  unknown: "got a reply that is not understood, so no verdict is recorded. The site says:",
};

export function showOutcome({ kind, waitMs, text }: SubmissionReply, answer: string, report: Report): void {
  const outcome = `${oneLine(answer)} ${OUTCOMES[kind]}`;
  report.line(kind === "right" ? paint("green", `★ ${outcome}`) : paint("red", outcome));
  if (kind === "unknown") report.line(`  ${oneLine(text).slice(0, LONGEST_WORDING) || "(nothing)"}`);
  if (text.includes("for someone else"))
    report.line("It is right for someone else. Check that the input is this account's.");
  if (waitMs !== undefined) report.line(`Wait ${formatWait(waitMs)} before the next answer.`);
  if (kind !== "right") report.addError(new AocError("NOT_ACCEPTED", outcome));
}

export function recordOutcome(
  history: AnswerHistory,
  { kind, waitMs }: SubmissionReply,
  { part, answer, inputHash }: Omit<PendingGuess, "at">,
  { isTyped, report }: { readonly isTyped: boolean; readonly report: Report },
): void {
  const { id, answers } = history;
  if (waitMs !== undefined) answers.lockedUntil = new Date(Date.now() + waitMs).toISOString();
  if (!isGraded(kind)) return;
  const isSettled = (guess: PendingGuess): boolean =>
    guess.part === part && isForInput(guess, history) && (kind === "right" || guess.answer === answer);
  removePendingGuesses(answers, isSettled);
  answers.submissions.push({ part, answer, verdict: kind, at: new Date().toISOString(), inputHash });
  if (kind !== "right" || isLastStar(id, part)) return;

  const old = answers.answers[part];
  // Where the user has read letters that we can't, the picture is what `aoc check` will receive.
  if (isTyped && old && submissionText(old.answer).includes("\n") && old.inputHash === inputHash) return;
  if (old && submissionText(old.answer) !== answer)
    report.status.warn(`It replaces the recorded answer ${quoteIfUnprintable(truncateAnswer(old.answer))}.`);
  answers.answers[part] = { answer, inputHash: inputHash ?? null, source: "site" };
}
