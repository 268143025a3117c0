import { AocError, isAocError, type PartNumber, type PuzzleId, puzzleName } from "@aoc-workbench/core/host";
import type { Input, Project } from "@aoc-workbench/runner";
import { DEAD_TOKEN } from "@aoc-workbench/site";
import { isForInput, readAnswers, updateAnswers } from "@aoc-workbench/store";
import { oneLine, paint } from "@aoc-workbench/terminal";
import type { Connection } from "../../online/connection.ts";
import { freshPage } from "../../online/page.ts";
import { knowledgeOf } from "../../solving/knowledge.ts";
import { NOT_SENT } from "./guards.ts";
import { recordOutcome } from "./outcome.ts";

/** Looks on the page for what became of a guess whose reply was lost. Returns its part, if it was accepted. */
export async function settlePending(
  id: PuzzleId,
  input: Input | undefined,
  { project, connection, force }: { project: Project; connection: Connection; force?: boolean },
): Promise<PartNumber | undefined> {
  if (!readAnswers(project, id).pending) return undefined;
  const { report } = connection;
  return updateAnswers(project, id, async (answers) => {
    const known = await knowledgeOf(project, id, input, answers);
    const { pending } = answers;
    if (!pending || !isForInput(pending, known)) return undefined;

    const lost = `The reply to ${oneLine(pending.answer)}, for ${puzzleName(id)} part ${pending.part}, was lost.`;
    let accepted: string | undefined;
    try {
      const page = await freshPage(connection, project, id);
      if (page.isLoggedOut) throw new AocError("SITE_REFUSED", DEAD_TOKEN);
      accepted = page.accepted[pending.part - 1];
    } catch (error) {
      if (!isAocError(error)) throw error;
      if (force) return undefined;
      throw new AocError(error.code, `${lost} The page can't tell more: ${error.message}`, {
        advice: NOT_SENT,
      });
    }

    if (accepted === undefined) {
      report.line(`${lost} The page shows the part unsolved, so it was wrong or never arrived.`);
      return undefined;
    }
    answers.pending = undefined;
    if (accepted !== pending.answer) {
      report.line(`${lost} The page shows the part solved, with ${oneLine(accepted)}.`);
      return undefined;
    }
    report.line(paint("green", `★ ${lost} The page shows that it was accepted: it is the right answer.`));
    recordOutcome(known, { kind: "right", waitMs: undefined, text: "" }, pending, { isTyped: false, report });
    return pending.part;
  });
}
