/**
 * A submission is lost if it was sent, but no verdict came back: the connection broke, the site had
 * a fault, or the command was killed. Only the puzzle's page can then tell whether it was right.
 */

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

/**
 * Fetches the page if any submission is lost, and prints and records what it says of each. If one
 * was accepted, this returns its part.
 */
export async function resolveLostSubmissions(
  connection: Connection,
  input: Input | undefined,
): Promise<PartNumber | undefined> {
  const { project, id, report } = connection;
  if (readAnswers(project, id).pending.length === 0) return undefined;

  return updateAnswers(project, id, async (answers) => {
    const history = await readHistory(project, id, input, answers);
    const lost = lostSubmissions(history);
    if (lost.length === 0) return undefined;
    const page = await fetchPageAbout(connection, lost.at(-1)!);

    let acceptedPart: PartNumber | undefined;
    for (const submission of lost) {
      const accepted = page.accepted[submission.part - 1];
      const pageShows = `${describeLost(connection, submission)} The page shows`;
      if (accepted === undefined) {
        // The submission stays pending, so that the guards know that it was sent before.
        report.line(`${pageShows} the part unsolved, so it was wrong or never arrived.`);
        continue;
      }
      answers.pending = answers.pending.filter((each) => each !== submission);
      if (accepted !== submission.answer) {
        report.line(`${pageShows} the part solved, with ${oneLine(accepted)}.`);
        continue;
      }
      report.line(paint("green", `★ ${pageShows} that it was accepted: it is the right answer.`));
      const warning = recordReply(history, { kind: "right", waitMs: undefined }, submission);
      if (warning) report.status.warn(warning);
      acceptedPart = submission.part;
    }
    return acceptedPart;
  });
}

/** Fetches the page. An error names the lost submission, since that is why the page is wanted. */
async function fetchPageAbout(
  connection: Connection,
  lost: PendingSubmission,
): Promise<PuzzlePage> {
  try {
    const page = await refreshPage(connection);
    if (page.isLoggedOut) throw invalidTokenError();
    return page;
  } catch (error) {
    const { code, message } = rethrowUnlessExpected(error);
    const description = describeLost(connection, lost);
    throw new AocError(code, `${description} The page can't tell more: ${message}`);
  }
}

function describeLost({ id }: Connection, { answer, part }: PendingSubmission): string {
  return `The reply to ${oneLine(answer)}, for ${puzzleName(id)} part ${part}, was lost.`;
}
