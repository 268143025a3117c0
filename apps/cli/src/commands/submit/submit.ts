import { AocError, isAocError, puzzleName } from "@aoc-workbench/core/host";
import { storedInput } from "@aoc-workbench/runner";
import { type AnswerHistory, firstUnsolvedPart, isForInput, storedInputPath } from "@aoc-workbench/store";
import type { Invocation } from "@aoc-workbench/terminal";
import { readHistory } from "../../judging/history.ts";
import { assertUnlocked, Connection } from "../../online/connection.ts";
import { eventPuzzle } from "../../online/event-puzzle.ts";
import { freshPage } from "../../online/page.ts";
import { hostOptionsOf } from "../../project.ts";
import { findDoubts, findObstacle, type Obstacle } from "../../sending/guards.ts";
import { settleLostGuesses } from "../../sending/pending.ts";
import { sendGuess } from "../../sending/send.ts";
import { answerToSend } from "./answer.ts";

const NOT_SENT = "Nothing was sent; aoc submit --force sends it anyway.";

export default async function submit(invocation: Invocation): Promise<void> {
  const { args, flags, report } = invocation;
  const choices = { part: flags.part(), answer: flags.one("answer"), force: flags.has("force") };
  const options = { ...hostOptionsOf(invocation), ...choices, report };
  const { project, force } = options;
  const id = eventPuzzle(project, args[0]);
  const connection = new Connection(report);
  assertUnlocked(id);
  // A missing token or a damaged record should show before a long solve, not after it.
  connection.settings();
  const input = await storedInput({ inputPath: storedInputPath(project, id) }).catch((error: unknown) =>
    options.answer === undefined ? Promise.reject(error) : undefined,
  );
  const settled = await settleLostGuesses(connection, project, id, input).catch((error: unknown) => {
    if (!isAocError(error)) throw error;
    if (force) return undefined;
    throw error.code.startsWith("SITE_")
      ? new AocError(error.code, error.message, { advice: NOT_SENT })
      : error;
  });
  if (settled !== undefined && (options.part ?? settled) === settled) return;

  const before = await readHistory(project, id, input);
  const part = options.part ?? firstUnsolvedPart(before);
  if (part === undefined) {
    const subject = puzzleName(id);
    throw new AocError("DOOMED", "Both parts are already solved, so nothing was sent.", { subject });
  }
  const place = `${puzzleName(id)} part ${part}`;
  const others = before.answers.submissions.filter((each) => each.part === part && !isForInput(each, before));
  if (others.length > 0)
    report.status.note(`${place}: earlier guesses were for another input or account, so they block nothing.`);

  const { answer, examples } = await answerToSend(id, part, input, options);
  const doubts = findDoubts(before, part, answer, examples);
  if (doubts.length > 0 && options.part === undefined && !force) {
    throw new AocError("DOOMED", doubts.join(" "), { subject: place, advice: NOT_SENT });
  }
  for (const doubt of doubts) report.status.warn(doubt);

  const guard = (history: AnswerHistory): void => {
    const obstacle = findObstacle(history, part, answer, Date.now());
    if (obstacle && (!force || obstacle.kind === "unprintable")) throw refusal(obstacle).about(place);
  };
  const guess = { id, part, answer, input, isTyped: options.answer !== undefined };
  const reply = await connection.ask(`Submitting to ${place}`, () =>
    sendGuess(connection, project, guess, { guard }),
  );
  // The part was probably solved in a browser. The page lets the next try move on.
  if (reply.kind === "wrong-level" && options.part === undefined)
    await report.attempt(() => freshPage(connection, project, id));
}

function refusal({ kind, reason }: Obstacle): AocError {
  if (kind === "unprintable") return new AocError("BAD_USAGE", reason, { advice: "Nothing was sent." });
  const advice = kind === "picture" ? `Give them with --answer. ${NOT_SENT}` : NOT_SENT;
  return new AocError(kind === "empty" || kind === "picture" ? "BAD_USAGE" : "DOOMED", reason, { advice });
}
