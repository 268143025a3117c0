import {
  AocError,
  type Input,
  isAocError,
  type PartNumber,
  type PuzzleId,
  puzzleName,
} from "@aoc-workbench/core/host";
import type { Project } from "@aoc-workbench/runner";
import { invalidTokenError, type PuzzlePage } from "@aoc-workbench/site";
import {
  lostGuesses,
  type PendingGuess,
  pendingGuesses,
  readAnswers,
  removePendingGuesses,
  updateAnswers,
} from "@aoc-workbench/store";
import { oneLine, paint } from "@aoc-workbench/terminal";
import { readHistory } from "../judging/history.ts";
import type { Connection } from "../online/connection.ts";
import { freshPage } from "../online/page.ts";
import { recordOutcome } from "./outcome.ts";

/** Looks on the page for what became of the guesses whose replies were lost. Returns the part of one that was accepted. */
export async function settleLostGuesses(
  connection: Connection,
  project: Project,
  id: PuzzleId,
  input: Input | undefined,
): Promise<PartNumber | undefined> {
  if (pendingGuesses(readAnswers(project, id)).length === 0) return undefined;
  const { report } = connection;
  const wasLost = ({ answer, part }: PendingGuess): string =>
    `The reply to ${oneLine(answer)}, for ${puzzleName(id)} part ${part}, was lost.`;

  return updateAnswers(project, id, async (answers) => {
    const history = await readHistory(project, id, input, answers);
    const lost = lostGuesses(history);
    if (lost.length === 0) return undefined;
    let page: PuzzlePage;
    try {
      page = await freshPage(connection, project, id);
      if (page.isLoggedOut) throw invalidTokenError();
    } catch (error) {
      if (!isAocError(error)) throw error;
      throw new AocError(error.code, `${wasLost(lost.at(-1)!)} The page can't tell more: ${error.message}`);
    }

    let wonPart: PartNumber | undefined;
    for (const guess of lost) {
      const accepted = page.accepted[guess.part - 1];
      if (accepted === undefined) {
        report.line(`${wasLost(guess)} The page shows the part unsolved, so it was wrong or never arrived.`);
        continue;
      }
      removePendingGuesses(answers, (each) => each === guess);
      if (accepted !== guess.answer) {
        report.line(`${wasLost(guess)} The page shows the part solved, with ${oneLine(accepted)}.`);
        continue;
      }
      report.line(
        paint("green", `★ ${wasLost(guess)} The page shows that it was accepted: it is the right answer.`),
      );
      recordOutcome(history, { kind: "right", waitMs: undefined, text: "" }, guess, {
        isTyped: false,
        report,
      });
      wonPart = guess.part;
    }
    return wonPart;
  });
}
