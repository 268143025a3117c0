import { InputError } from "@aoc-workbench/core";
import {
  AocError,
  isLastStar,
  type PartNumber,
  type PuzzleId,
  puzzleName,
  resolveParams,
  shown,
} from "@aoc-workbench/core/host";
import { chooseParts, type HostOptions, type Input, namedDay, PluginHost } from "@aoc-workbench/runner";
import { LAST_STAR_ANSWER } from "@aoc-workbench/site";
import { acceptedAnswer, isForInput, type Knowledge, siteText } from "@aoc-workbench/store";
import { Report } from "@aoc-workbench/terminal";
import type { Connection } from "../../online/connection.ts";
import { answerLine } from "../../solving/answer-line.ts";
import { quickExamples } from "../../solving/examples.ts";
import { chooseStrategy } from "../../solving/runs.ts";
import { ask, type Verdict } from "../../solving/verdicts.ts";

/** Where an example only warns, it must not hold the answer up for long. */
const WARNING_TIMEOUT_SECONDS = 5;

interface Candidate {
  readonly answer: string;
  /** Why it is probably wrong, though the site has not said so. */
  readonly doubts: readonly string[];
}

type Options = HostOptions & {
  readonly connection: Connection;
  readonly part?: PartNumber | undefined;
  readonly answer?: string | undefined;
  readonly force?: boolean;
};

export async function answerToSend(
  known: Knowledge,
  part: PartNumber,
  input: Input | undefined,
  options: Options,
): Promise<Candidate> {
  if (isLastStar(known.id, part)) return { answer: options.answer?.trim() ?? LAST_STAR_ANSWER, doubts: [] };
  const { answer, doubts } =
    options.answer === undefined
      ? await solve(known.id, part, input, options)
      : { answer: siteText(options.answer), doubts: [] };
  const other = part === 1 ? 2 : 1;
  const recorded = known.answers.answers[other];
  const othersAnswer =
    acceptedAnswer(known, other) ??
    (recorded && isForInput(recorded, known) ? siteText(recorded.answer) : undefined);
  return {
    answer,
    doubts: answer === othersAnswer ? [...doubts, `${answer} is also the answer to part ${other}.`] : doubts,
  };
}

async function solve(
  id: PuzzleId,
  part: PartNumber,
  input: Input | undefined,
  options: Options,
): Promise<Candidate> {
  const { report } = options.connection;
  const plugin = namedDay(options, puzzleName(id));
  if (input === undefined) {
    throw new InputError(
      `No input is stored in ${shown(plugin.inputPath)}, and an example is never submitted. Use aoc fetch, or --answer.`,
    );
  }
  return PluginHost.use(plugin, options, async (host) => {
    const puzzle = await host.outline();
    const outline = chooseParts(puzzle, part)[0]!;
    const params = resolveParams(puzzle, part);
    const strategy = chooseStrategy(outline, undefined, params);

    // Its failures are doubts, and no failures of the command.
    const aside = new Report(false, report.status, (text) => report.line(text));
    const timeoutSeconds =
      options.timeoutSeconds ?? (options.part === undefined ? undefined : WARNING_TIMEOUT_SECONDS);
    const verdicts: Verdict[] = [];
    await aside.attempt(async () => {
      for (const question of options.force ? [] : await quickExamples(host, puzzle, outline)) {
        if (question.expected !== undefined)
          verdicts.push(...(await ask(host, { ...question, timeoutSeconds }, aside)));
      }
    });
    const failed = aside.errors.length > 0 ? ["An example of this part fails."] : [];
    if (failed.length > 0 && options.part === undefined) return { answer: "", doubts: failed };

    const result = await host.solve({ part, input, params, expected: undefined }, strategy);
    if (result.answer === null)
      throw new AocError("UNSOLVED", `Part ${part} is not solved yet, so nothing was sent.`);
    report.line(answerLine(`Part ${part}`, result, strategy));
    const answer = siteText(result.answer);
    const exampleAnswers = [
      ...verdicts.map(({ expected }) => expected),
      ...puzzle.examples.map(({ answers }) => answers[part]),
    ];
    const isExamples = exampleAnswers.some((each) => typeof each === "string" && siteText(each) === answer);
    return { answer, doubts: isExamples ? [...failed, `${answer} is also the example's answer.`] : failed };
  });
}
