/** Prints the site's reply to a submission, and records it. */

import { AocError, isLastStar } from "@aoc-workbench/core/host";
import { formatWait, isGraded, type SubmissionReply } from "@aoc-workbench/site";
import {
  type AnswerHistory,
  isForInput,
  type PendingSubmission,
  submissionText,
} from "@aoc-workbench/store";
import {
  oneLine,
  paint,
  quoteIfUnprintable,
  type Report,
  truncateAnswer,
} from "@aoc-workbench/terminal";

const MAX_REPLY_LENGTH = 1000;

const REPLY_MESSAGES: Readonly<Record<SubmissionReply["kind"], string>> = {
  right: "is the right answer.",
  wrong: "is not the right answer.",
  "too-high": "is not the right answer: it is too high.",
  "too-low": "is not the right answer: it is too low.",
  "too-soon": "was not graded: it came too soon after the last answer.",
  "wrong-level": "was not graded: this part is already solved, or still locked.",
  unknown: "got a reply that is not understood, so no verdict is recorded. The site says:",
};

const STARS_MISSING =
  "The claim was turned down. The last star needs every other star of its year, " +
  "so solve the parts that are missing, unless you have claimed it already.";

interface SentAnswer extends Omit<PendingSubmission, "at"> {
  /** Whether the answer came from the user, and not from a solver. */
  readonly isTyped?: boolean;
}

/** `answer` is undefined for the claim of the last star. */
export function printReply(
  reply: SubmissionReply,
  answer: string | undefined,
  report: Report,
): void {
  const { kind, waitMs, text } = reply;
  const outcome = describeOutcome(reply, answer);
  report.line(kind === "right" ? paint("green", `★ ${outcome}`) : paint("red", outcome));
  if (kind === "unknown") {
    report.line(`  ${oneLine(text).slice(0, MAX_REPLY_LENGTH) || "(nothing)"}`);
  }
  if (text.includes("for someone else")) {
    report.line("It is right for someone else. Check that the input is this account's.");
  }
  if (waitMs !== undefined) report.line(`Wait ${formatWait(waitMs)} before the next answer.`);
  if (kind !== "right") report.addError(new AocError("NOT_ACCEPTED", outcome));
}

function describeOutcome({ kind, text }: SubmissionReply, answer: string | undefined): string {
  if (answer !== undefined) return `${oneLine(answer)} ${REPLY_MESSAGES[kind]}`;
  const lacksStars = kind === "wrong-level" || kind === "wrong" || text.includes("enough stars");
  return lacksStars ? STARS_MISSING : `The claim ${REPLY_MESSAGES[kind]}`;
}

/** Adds a reply to the answers in `history`. Returns a warning if it replaces a recorded answer. */
export function recordReply(
  history: AnswerHistory,
  { kind, waitMs }: Pick<SubmissionReply, "kind" | "waitMs">,
  sent: SentAnswer,
): string | undefined {
  const { id, answers } = history;
  const { part, answer, inputHash } = sent;
  if (waitMs !== undefined) answers.lockedUntil = new Date(Date.now() + waitMs).toISOString();
  if (!isGraded(kind)) return undefined;

  // A verdict settles a lost submission of the same answer. A right answer settles all of its part.
  const isSettled = (lost: PendingSubmission): boolean =>
    lost.part === part && isForInput(lost, history) && (kind === "right" || lost.answer === answer);
  answers.pending = answers.pending.filter((lost) => !isSettled(lost));
  const at = new Date().toISOString();
  answers.submissions.push({ part, answer, verdict: kind, at, inputHash });
  if (kind !== "right" || isLastStar(id, part)) return undefined;
  return recordRightAnswer(history, sent);
}

/** Makes an answer the one that `aoc check` expects. Returns a warning if it expected another. */
function recordRightAnswer(
  { answers }: AnswerHistory,
  { part, answer, inputHash, isTyped }: SentAnswer,
): string | undefined {
  const old = answers.answers[part];
  // The user may have typed the letters of a picture that we can't read. The solver still returns
  // the picture, so `aoc check` must go on expecting that.
  const hasUnreadablePicture = old !== undefined && submissionText(old.answer).includes("\n");
  if (isTyped && hasUnreadablePicture && old.inputHash === inputHash) return undefined;

  answers.answers[part] = { answer, inputHash: inputHash ?? null, source: "site" };
  if (!old || submissionText(old.answer) === answer) return undefined;
  return `It replaces the recorded answer ${quoteIfUnprintable(truncateAnswer(old.answer))}.`;
}
