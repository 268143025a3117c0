import { InputError } from "@aoc-workbench/core";
import {
  AocError,
  displayPath,
  isLastStar,
  type PartNumber,
  type PuzzleId,
  puzzleName,
  resolveParams,
} from "@aoc-workbench/core/host";
import { chooseParts, type HostOptions, type Input, PluginHost, resolveDay } from "@aoc-workbench/runner";
import { LAST_STAR_ANSWER } from "@aoc-workbench/site";
import { submissionText } from "@aoc-workbench/store";
import { Report } from "@aoc-workbench/terminal";
import type { ExampleEvidence } from "../../sending/guards.ts";
import { answerLine } from "../../solving/answer-line.ts";
import { quickExamples, tryExample } from "../../solving/examples.ts";
import { chooseStrategy } from "../../solving/runs.ts";

/** Where an example only warns, it must not hold the answer up for long. */
const WARNING_TIMEOUT_SECONDS = 5;

interface Candidate {
  readonly answer: string;
  readonly examples: ExampleEvidence;
}

interface Options extends HostOptions {
  readonly report: Report;
  readonly part: PartNumber | undefined;
  readonly answer: string | undefined;
  readonly force: boolean;
}

export async function answerToSend(
  id: PuzzleId,
  part: PartNumber,
  input: Input | undefined,
  options: Options,
): Promise<Candidate> {
  const typed = options.answer ?? (isLastStar(id, part) ? LAST_STAR_ANSWER : undefined);
  return typed === undefined
    ? solve(id, part, input, options)
    : { answer: submissionText(typed), examples: { hasFailed: false, answers: [] } };
}

async function solve(
  id: PuzzleId,
  part: PartNumber,
  input: Input | undefined,
  options: Options,
): Promise<Candidate> {
  const { report } = options;
  const plugin = resolveDay(options, puzzleName(id));
  if (input === undefined) {
    throw new InputError(
      `No input is stored in ${displayPath(plugin.inputPath)}, and an example is never submitted. Use aoc fetch, or --answer.`,
    );
  }
  return PluginHost.use(plugin, options, async (host) => {
    const puzzle = await host.outline();
    const outline = chooseParts(puzzle, part)[0]!;
    const params = resolveParams(puzzle, part);
    const strategy = chooseStrategy(outline, undefined, params);

    // Its failures are doubts, and no failures of the command.
    const writeAbove = new Report(false, report.status, (text) => report.line(text));
    const timeoutSeconds =
      options.timeoutSeconds ?? (options.part === undefined ? undefined : WARNING_TIMEOUT_SECONDS);
    const answers = puzzle.examples.map((example) => example.answers[part]);
    await writeAbove.attempt(async () => {
      for (const question of options.force ? [] : await quickExamples(host, puzzle, outline)) {
        answers.push(question.expected);
        if (question.expected !== undefined)
          await tryExample(host, { ...question, timeoutSeconds }, writeAbove);
      }
    });
    const examples = { hasFailed: writeAbove.errors.length > 0, answers };
    // That doubt holds back any answer, so none is worth waiting for.
    if (examples.hasFailed && options.part === undefined) return { answer: "", examples };

    const result = await host.solve({ part, input, params, expected: undefined }, strategy);
    if (result.answer === null)
      throw new AocError("UNSOLVED", `Part ${part} is not solved yet, so nothing was sent.`);
    report.line(answerLine(`Part ${part}`, result, strategy));
    return { answer: submissionText(result.answer), examples };
  });
}
