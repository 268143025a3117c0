import { type Input, isLastStar, type PartNumber } from "@aoc-workbench/core/host";
import { puzzleName } from "@aoc-workbench/runner";
import {
  readHistory,
  type SubmissionReply,
  type SubmitHooks,
  submitAnswer,
} from "@aoc-workbench/site";
import { type AnswerHistory, updateAnswers } from "@aoc-workbench/store";
import { assertUnlocked, type Connection } from "../online/connection.ts";
import { printReply, recordReply } from "./reply.ts";

interface Guess {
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

/** Sends an answer, and prints and records the reply. One lock covers it all, so another command sees the reply. */
export function sendGuess(
  connection: Connection,
  { part, answer, input, isTyped }: Guess,
  { guard, beforeSend, ...throttleOptions }: Hooks,
): Promise<SubmissionReply> {
  const { project, id, report } = connection;
  const label = `${puzzleName(id)} part ${part}`;
  assertUnlocked(id);
  return updateAnswers(project, id, async (answers, save) => {
    const history = await readHistory(project, id, input, answers);
    // The guard gets a copy, since the history is changed in place below.
    guard(structuredClone(history));

    const guess = { part, answer, inputHash: history.inputHash ?? undefined };
    const earlier = answers.pending;
    const reply = await submitAnswer(connection.settings(), id, guess, {
      ...throttleOptions,
      beforeSend() {
        beforeSend?.();
        const others = earlier.filter(
          (each) =>
            each.part !== part || each.answer !== answer || each.inputHash !== guess.inputHash,
        );
        answers.pending = [...others, { ...guess, at: new Date().toISOString() }];
        save();
        report.line(
          isLastStar(id, part)
            ? `Claiming ${label}, the last star`
            : `Sending ${answer} to ${label}`,
        );
      },
      onNotProcessed() {
        answers.pending = earlier;
        save();
      },
    });
    if (reply.kind !== "unknown") answers.pending = earlier;
    printReply(reply, isLastStar(id, part) ? undefined : answer, report);
    const warning = recordReply(history, reply, guess, isTyped);
    if (warning) report.status.warn(warning);
    return reply;
  });
}
