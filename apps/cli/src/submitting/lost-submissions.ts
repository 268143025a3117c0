import {
  AocError,
  type Input,
  type PartNumber,
  rethrowUnlessExpected,
} from "@aoc-workbench/core/host";
import { puzzleName } from "@aoc-workbench/runner";
import { invalidTokenError, type PuzzlePage, readHistory } from "@aoc-workbench/site";
import {
  lostSubmissions,
  type PendingSubmission,
  readAnswers,
  updateAnswers,
} from "@aoc-workbench/store";
import { oneLine, paint } from "@aoc-workbench/terminal";
import type { Connection } from "../online/connection.ts";
import { refreshPage } from "../online/page.ts";
import { recordReply } from "./reply.ts";

/** Checks the page for the guesses whose replies were lost. Returns the part of one that was accepted. */
export async function resolveLostGuesses(
  connection: Connection,
  input: Input | undefined,
): Promise<PartNumber | undefined> {
  const { project, id, report } = connection;
  if (readAnswers(project, id).pending.length === 0) return undefined;
  const describeLost = ({ answer, part }: PendingSubmission): string =>
    `The reply to ${oneLine(answer)}, for ${puzzleName(id)} part ${part}, was lost.`;

  return updateAnswers(project, id, async (answers) => {
    const history = await readHistory(project, id, input, answers);
    const lost = lostSubmissions(history);
    if (lost.length === 0) return undefined;
    let page: PuzzlePage;
    try {
      page = await refreshPage(connection);
      if (page.isLoggedOut) throw invalidTokenError();
    } catch (error) {
      const { code, message } = rethrowUnlessExpected(error);
      throw new AocError(
        code,
        `${describeLost(lost.at(-1)!)} The page can't tell more: ${message}`,
      );
    }

    let acceptedPart: PartNumber | undefined;
    for (const guess of lost) {
      const accepted = page.accepted[guess.part - 1];
      const shows = `${describeLost(guess)} The page shows`;
      if (accepted === undefined) {
        report.line(`${shows} the part unsolved, so it was wrong or never arrived.`);
        continue;
      }
      answers.pending = answers.pending.filter((each) => each !== guess);
      if (accepted !== guess.answer) {
        report.line(`${shows} the part solved, with ${oneLine(accepted)}.`);
        continue;
      }
      report.line(paint("green", `★ ${shows} that it was accepted: it is the right answer.`));
      const warning = recordReply(history, { kind: "right", waitMs: undefined }, guess, false);
      if (warning) report.status.warn(warning);
      acceptedPart = guess.part;
    }
    return acceptedPart;
  });
}
