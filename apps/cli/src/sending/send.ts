import { type Input, isLastStar, type PartNumber, type PuzzleId, puzzleName } from "@aoc-workbench/core/host";
import type { Project } from "@aoc-workbench/runner";
import { type SubmissionReply, type SubmitHooks, submitAnswer } from "@aoc-workbench/site";
import { type AnswerHistory, pendingGuesses, setPendingGuesses, updateAnswers } from "@aoc-workbench/store";
import { readHistory } from "../judging/history.ts";
import { assertUnlocked, type Connection } from "../online/connection.ts";
import { recordOutcome, showOutcome } from "./outcome.ts";

interface Guess {
  readonly id: PuzzleId;
  readonly part: PartNumber;
  readonly answer: string;
  readonly input: Input | undefined;
  /** Whether the user gave the answer, and not a solver. */
  readonly isTyped: boolean;
}

interface Hooks extends Partial<Pick<SubmitHooks, "signal" | "onThrottle" | "beforeSend">> {
  /** Gets what is known once no other command can change it. It throws, or aborts the signal, to send nothing. */
  readonly guard: (history: AnswerHistory) => void;
}

/** Sends an answer, and shows and records the reply. One lock covers it all, so that a second command knows what the first was told. */
export function sendGuess(
  connection: Connection,
  project: Project,
  { id, part, answer, input, isTyped }: Guess,
  { guard, beforeSend, ...waiting }: Hooks,
): Promise<SubmissionReply> {
  const { report } = connection;
  const place = `${puzzleName(id)} part ${part}`;
  assertUnlocked(id);
  return updateAnswers(project, id, async (answers, save) => {
    const history = await readHistory(project, id, input, answers);
    // A copy, since the record is changed in place below.
    guard(structuredClone(history));

    const guess = { part, answer, inputHash: history.inputHash ?? undefined };
    const earlier = pendingGuesses(answers);
    const reply = await submitAnswer(connection.settings(), id, guess, {
      ...waiting,
      beforeSend() {
        beforeSend?.();
        const others = earlier.filter(
          (each) => each.part !== part || each.answer !== answer || each.inputHash !== guess.inputHash,
        );
        setPendingGuesses(answers, [...others, { ...guess, at: new Date().toISOString() }]);
        save();
        report.line(
          isLastStar(id, part) ? `Claiming ${place}, the last star` : `Sending ${answer} to ${place}`,
        );
      },
      onRejected() {
        setPendingGuesses(answers, earlier);
        save();
      },
    });
    if (reply.kind !== "unknown") setPendingGuesses(answers, earlier);
    showOutcome(reply, isLastStar(id, part) ? "The claim" : answer, report);
    recordOutcome(history, reply, guess, { isTyped, report });
    return reply;
  });
}
