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
  "The claim was turned down. The last star needs every other star of its year, so solve the parts that are missing, unless you have claimed it already.";

/** `answer` is undefined for the claim of the last star. */
export function printReply(
  { kind, waitMs, text }: SubmissionReply,
  answer: string | undefined,
  report: Report,
): void {
  const lacksStars =
    answer === undefined && (["wrong-level", "wrong"].includes(kind) || /enough stars/.test(text));
  const outcome = lacksStars
    ? STARS_MISSING
    : `${oneLine(answer ?? "The claim")} ${REPLY_MESSAGES[kind]}`;
  report.line(kind === "right" ? paint("green", `★ ${outcome}`) : paint("red", outcome));
  if (kind === "unknown")
    report.line(`  ${oneLine(text).slice(0, MAX_REPLY_LENGTH) || "(nothing)"}`);
  if (text.includes("for someone else"))
    report.line("It is right for someone else. Check that the input is this account's.");
  if (waitMs !== undefined) report.line(`Wait ${formatWait(waitMs)} before the next answer.`);
  if (kind !== "right") report.addError(new AocError("NOT_ACCEPTED", outcome));
}

/** Adds a reply to the answers in `history`. Returns a warning if it replaces a recorded answer. */
export function recordReply(
  history: AnswerHistory,
  { kind, waitMs }: Pick<SubmissionReply, "kind" | "waitMs">,
  { part, answer, inputHash }: Omit<PendingSubmission, "at">,
  isTyped: boolean,
): string | undefined {
  const { id, answers } = history;
  if (waitMs !== undefined) answers.lockedUntil = new Date(Date.now() + waitMs).toISOString();
  if (!isGraded(kind)) return;
  const isSettled = (guess: PendingSubmission): boolean =>
    guess.part === part &&
    isForInput(guess, history) &&
    (kind === "right" || guess.answer === answer);
  answers.pending = answers.pending.filter((guess) => !isSettled(guess));
  answers.submissions.push({
    part,
    answer,
    verdict: kind,
    at: new Date().toISOString(),
    inputHash,
  });
  if (kind !== "right" || isLastStar(id, part)) return;

  const old = answers.answers[part];
  // If the user typed the letters of a picture that we can't read, `aoc check` still needs the picture.
  if (isTyped && old && submissionText(old.answer).includes("\n") && old.inputHash === inputHash)
    return;
  answers.answers[part] = { answer, inputHash: inputHash ?? null, source: "site" };
  if (!old || submissionText(old.answer) === answer) return;
  return `It replaces the recorded answer ${quoteIfUnprintable(truncateAnswer(old.answer))}.`;
}
