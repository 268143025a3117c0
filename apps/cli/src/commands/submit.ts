import { InputError } from "@aoc-workbench/core";
import { AocError, type PartNumber, resolveParams } from "@aoc-workbench/core/host";
import {
  chooseParts,
  type Input,
  inputHash,
  oneLine,
  type PuzzleId,
  puzzleName,
  readAnswers,
  Session,
  shown,
  storedInput,
  storedInputPath,
  updateAnswers,
  usageError,
} from "@aoc-workbench/runner";
import { submitAnswer } from "@aoc-workbench/site";
import { answerLine } from "../answer-line.ts";
import { namedPlugin } from "../choose-plugins.ts";
import type { Invocation } from "../commands.ts";
import { eventPuzzle } from "../event-puzzle.ts";
import { Connection, demandUnlocked } from "../online/connection.ts";
import { whyDoomed } from "../online/guards.ts";
import { recordOutcome, showOutcome } from "../online/outcome.ts";
import { cachedPage } from "../online/page.ts";
import { chooseStrategy } from "../run-puzzle.ts";
import { sessionOptionsOf } from "../session-options.ts";

export default async function submit(invocation: Invocation): Promise<void> {
  const { flags, project, report } = invocation;
  const id = eventPuzzle(invocation.puzzle!);
  const part = flags.part();
  if (part === undefined) throw usageError("Say which part, with --part 1 or --part 2.");
  demandUnlocked(id);
  const connection = new Connection(report);
  // A missing token or a damaged record should show before a long solve, not after it.
  connection.settings();
  readAnswers(project, id);

  const given = flags.one("answer");
  const input = await storedInput(project, id).catch((error: unknown) =>
    given === undefined ? Promise.reject(error) : undefined,
  );
  const answer = (given ?? (await solve(invocation, id, part, input))).trim();
  const accepted = (await cachedPage(project, id))?.accepted ?? [];

  // One lock from guard to record, so that a second command at once knows what the first was told.
  await updateAnswers(project, id, async (answers) => {
    const doom = flags.has("force")
      ? undefined
      : whyDoomed(part, answer, { ...answers, accepted, now: Date.now() });
    if (doom) throw doom;
    const reply = await connection.ask(`Submitting ${oneLine(answer)}`, (settings) =>
      submitAnswer(settings, id, part, answer),
    );
    showOutcome(reply, answer, report);
    recordOutcome(answers, reply, { part, answer, hash: input ? inputHash(input.text) : null }, report);
  });
}

async function solve(
  invocation: Invocation,
  id: PuzzleId,
  part: PartNumber,
  input: Input | undefined,
): Promise<string> {
  const { project, report } = invocation;
  const plugin = namedPlugin(invocation, puzzleName(id));
  if (input === undefined) {
    const path = shown(storedInputPath(project, id));
    throw new InputError(
      `No input is stored in ${path}, and an example is never submitted. Use aoc fetch, or --answer.`,
    );
  }
  const options = sessionOptionsOf(invocation);
  return Session.use(plugin, options, async (session) => {
    const puzzle = await session.outline();
    const params = resolveParams(puzzle, part);
    const strategy = chooseStrategy(chooseParts(puzzle, part)[0]!, undefined, params);
    const result = await session.solve({ part, input, params, expected: undefined }, strategy);
    if (result.answer === null)
      throw new AocError("UNSOLVED", `Part ${part} is not solved yet, so nothing was sent.`);
    report.line(answerLine(`Part ${part}`, result, strategy));
    return result.answer;
  });
}
