import { InputError } from "@aoc-workbench/core";
import {
  AocError,
  type PartNumber,
  type PuzzleId,
  puzzleName,
  resolveParams,
  shown,
  usageError,
} from "@aoc-workbench/core/host";
import {
  chooseParts,
  findProject,
  type Input,
  namedPlugin,
  PluginHost,
  storedInput,
} from "@aoc-workbench/runner";
import { submitAnswer } from "@aoc-workbench/site";
import { inputHash, readAnswers, storedInputPath, updateAnswers } from "@aoc-workbench/store";
import { type Invocation, oneLine } from "@aoc-workbench/terminal";
import { Connection, demandUnlocked } from "../../online/connection.ts";
import { eventPuzzle } from "../../online/event-puzzle.ts";
import { cachedPage } from "../../online/page.ts";
import { answerLine } from "../../solving/answer-line.ts";
import { hostOptionsOf } from "../../solving/host-options.ts";
import { chooseStrategy } from "../../solving/runs.ts";
import { whyDoomed } from "./guards.ts";
import { recordOutcome, showOutcome } from "./outcome.ts";

export default async function submit(invocation: Invocation): Promise<void> {
  const { args, flags, report } = invocation;
  const project = findProject();
  const id = eventPuzzle(args[0]!);
  const part = flags.part();
  if (part === undefined) throw usageError("Say which part, with --part 1 or --part 2.");
  demandUnlocked(id);
  const connection = new Connection(report);
  // A missing token or a damaged record should show before a long solve, not after it.
  connection.settings();
  readAnswers(project, id);

  const given = flags.one("answer");
  const input = await storedInput({ inputPath: storedInputPath(project, id) }).catch((error: unknown) =>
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
  const { report } = invocation;
  const options = hostOptionsOf(invocation);
  const { project } = options;
  const plugin = namedPlugin(options, puzzleName(id));
  if (input === undefined) {
    const path = shown(storedInputPath(project, id));
    throw new InputError(
      `No input is stored in ${path}, and an example is never submitted. Use aoc fetch, or --answer.`,
    );
  }
  return PluginHost.use(plugin, options, async (host) => {
    const puzzle = await host.outline();
    const params = resolveParams(puzzle, part);
    const strategy = chooseStrategy(chooseParts(puzzle, part)[0]!, undefined, params);
    const result = await host.solve({ part, input, params, expected: undefined }, strategy);
    if (result.answer === null)
      throw new AocError("UNSOLVED", `Part ${part} is not solved yet, so nothing was sent.`);
    report.line(answerLine(`Part ${part}`, result, strategy));
    return result.answer;
  });
}
