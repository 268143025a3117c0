/**
 * Sends one submission. Just before it leaves, it is written to the answers file as pending, and
 * the reply takes it off again. So a submission whose reply is lost is still known afterwards.
 */

import { type Input, isLastStar, type PartNumber } from "@aoc-workbench/core/host";
import { puzzleName } from "@aoc-workbench/runner";
import {
  readHistory,
  type SubmissionReply,
  type SubmitHooks,
  submitAnswer,
} from "@aoc-workbench/site";
import { type AnswerHistory, type PendingSubmission, updateAnswers } from "@aoc-workbench/store";
import { assertUnlocked, type Connection } from "../online/connection.ts";
import { printReply, recordReply } from "./reply.ts";

interface AnswerToSend {
  readonly part: PartNumber;
  readonly answer: string;
  readonly input: Input | undefined;
  /** Whether the answer came from the user, and not from a solver. */
  readonly isTyped: boolean;
}

interface Hooks extends Partial<Pick<SubmitHooks, "signal" | "onThrottle" | "beforeSend">> {
  /** Called with the history once it is locked. To send nothing, it throws or aborts the signal. */
  readonly guard: (history: AnswerHistory) => void;
}

/**
 * Sends an answer, and prints and records the reply. The answers file is locked throughout, so the
 * guard of another command sees this reply.
 */
export function sendAndRecord(
  connection: Connection,
  { part, answer, input, isTyped }: AnswerToSend,
  { guard, beforeSend, ...throttleOptions }: Hooks,
): Promise<SubmissionReply> {
  const { project, id, report } = connection;
  const label = `${puzzleName(id)} part ${part}`;
  const isClaim = isLastStar(id, part);
  assertUnlocked(id);
  return updateAnswers(project, id, async (answers, save) => {
    const history = await readHistory(project, id, input, answers);
    // The guard gets a copy, since the history is changed in place below.
    guard(structuredClone(history));

    const submission = { part, answer, inputHash: history.inputHash ?? undefined };
    const pendingBefore = answers.pending;
    const reply = await submitAnswer(connection.settings(), id, submission, {
      ...throttleOptions,
      beforeSend() {
        beforeSend?.();
        const others = pendingBefore.filter((each) => !isSameSubmission(each, submission));
        answers.pending = [...others, { ...submission, at: new Date().toISOString() }];
        save();
        report.line(isClaim ? `Claiming ${label}, the last star` : `Sending ${answer} to ${label}`);
      },
      onNotProcessed() {
        answers.pending = pendingBefore;
        save();
      },
    });
    // A reply that is not understood counts as lost.
    if (reply.kind !== "unknown") answers.pending = pendingBefore;
    printReply(reply, isClaim ? undefined : answer, report);
    const warning = recordReply(history, reply, { ...submission, isTyped });
    if (warning) report.status.warn(warning);
    return reply;
  });
}

function isSameSubmission(a: PendingSubmission, b: PendingSubmission): boolean {
  return a.part === b.part && a.answer === b.answer && a.inputHash === b.inputHash;
}
