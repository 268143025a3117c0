import { AocError, isLastStar, type PartNumber, type PuzzleId, puzzleName } from "@aoc-workbench/core/host";
import { type HostOptions, storedInput } from "@aoc-workbench/runner";
import { submitAnswer } from "@aoc-workbench/site";
import { isForInput, type Knowledge, stars, storedInputPath, updateAnswers } from "@aoc-workbench/store";
import type { Invocation } from "@aoc-workbench/terminal";
import { Connection, demandUnlocked } from "../../online/connection.ts";
import { eventPuzzle } from "../../online/event-puzzle.ts";
import { freshPage } from "../../online/page.ts";
import { hostOptionsOf } from "../../solving/host-options.ts";
import { knowledgeOf } from "../../solving/knowledge.ts";
import { answerToSend } from "./answer.ts";
import { NOT_SENT, whyDoomed, whyUnsendable } from "./guards.ts";
import { recordOutcome, showOutcome } from "./outcome.ts";
import { settlePending } from "./pending.ts";

export interface SubmitOptions extends HostOptions {
  readonly connection: Connection;
  readonly part?: PartNumber | undefined;
  readonly answer?: string | undefined;
  readonly force?: boolean;
}

export default async function submit(invocation: Invocation): Promise<void> {
  const { args, flags, report } = invocation;
  const choices = { part: flags.part(), answer: flags.one("answer"), force: flags.has("force") };
  await submitPuzzle(eventPuzzle(args[0]), {
    ...hostOptionsOf(invocation),
    ...choices,
    connection: new Connection(report),
  });
}

export async function submitPuzzle(id: PuzzleId, options: SubmitOptions): Promise<void> {
  const { project, connection, force } = options;
  const { report } = connection;
  demandUnlocked(id);
  // A missing token or a damaged record should show before a long solve, not after it.
  connection.settings();
  const input = await storedInput({ inputPath: storedInputPath(project, id) }).catch((error: unknown) =>
    options.answer === undefined ? Promise.reject(error) : undefined,
  );
  const settled = await settlePending(id, input, options);
  if (settled !== undefined && (options.part ?? settled) === settled) return;

  const before = await knowledgeOf(project, id, input);
  const part = options.part ?? firstUnsolved(before);
  const place = `${puzzleName(id)} part ${part}`;
  const others = before.answers.submissions.filter((each) => each.part === part && !isForInput(each, before));
  if (others.length > 0)
    report.status.note(`${place}: earlier guesses were for another input or account, so they block nothing.`);

  const { answer, doubts } = await answerToSend(before, part, input, options);
  if (doubts.length > 0 && options.part === undefined && !force) {
    throw new AocError("DOOMED", doubts.join(" "), { subject: place, advice: NOT_SENT });
  }
  for (const doubt of doubts) report.status.warn(doubt);

  // One lock from guard to record, so that a second command at once knows what the first was told.
  const reply = await updateAnswers(project, id, async (answers, save) => {
    const known = await knowledgeOf(project, id, input, answers);
    const doom = whyUnsendable(answer) ?? (force ? undefined : whyDoomed(known, part, answer));
    if (doom) throw doom.about(place);

    const guess = { part, answer, inputHash: known.inputHash ?? undefined };
    report.line(isLastStar(id, part) ? `Claiming ${place}, the last star` : `Sending ${answer} to ${place}`);
    const earlier = answers.pending;
    const reply = await connection.ask(`Submitting to ${place}`, (settings) =>
      submitAnswer(settings, id, guess, (mayHaveArrived) => {
        answers.pending = mayHaveArrived ? { ...guess, at: new Date().toISOString() } : earlier;
        save();
      }),
    );
    showOutcome(reply, isLastStar(id, part) ? "The claim" : answer, report);
    recordOutcome(known, reply, guess, { isTyped: options.answer !== undefined, report });
    return reply;
  });
  // The part was probably solved in a browser. The page lets the next try move on.
  if (reply.kind === "wrong-level" && options.part === undefined)
    await report.attempt(async () => void (await freshPage(connection, project, id)));
}

function firstUnsolved(known: Knowledge): PartNumber {
  const won = stars(known);
  if (won < 2) return won === 0 ? 1 : 2;
  throw new AocError("DOOMED", "Both parts are already solved, so nothing was sent.", {
    subject: puzzleName(known.id),
  });
}
