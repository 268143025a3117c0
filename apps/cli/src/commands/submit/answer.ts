import { InputError } from "@aoc-workbench/core";
import {
  AocError,
  displayPath,
  type Input,
  isLastStar,
  type PartNumber,
  type PuzzleId,
  type PuzzleOutline,
  rethrowUnlessExpected,
} from "@aoc-workbench/core/host";
import {
  type HostOptions,
  PluginHost,
  partExamples,
  planJobs,
  puzzleName,
  resolveDay,
} from "@aoc-workbench/runner";
import { LAST_STAR_ANSWER } from "@aoc-workbench/site";
import { submissionText } from "@aoc-workbench/store";
import type { Report } from "@aoc-workbench/terminal";
import { answerLine } from "../../output/answer-line.ts";
import { formatVerdicts, skippedLine } from "../../output/verdicts.ts";
import { canFail, emptyExampleNote, quickExampleJobs } from "../../running/examples.ts";
import { runJob } from "../../running/run-job.ts";
import type { ExampleResults } from "../../submitting/guards.ts";

const NO_EXAMPLES: ExampleResults = { hasFailed: false, jobs: [] };

interface Options extends HostOptions {
  readonly report: Report;
  readonly answer: string | undefined;
  readonly force: boolean;
}

/** Returns the answer that the user gave, or else runs the part's examples and its solver. */
export async function answerToSend(
  id: PuzzleId,
  part: PartNumber,
  input: Input | undefined,
  options: Options,
): Promise<{ answer: string; examples: ExampleResults }> {
  const fixedAnswer = options.answer ?? (isLastStar(id, part) ? LAST_STAR_ANSWER : undefined);
  if (fixedAnswer !== undefined) {
    return { answer: submissionText(fixedAnswer), examples: NO_EXAMPLES };
  }
  const plugin = resolveDay(options, puzzleName(id));
  if (input === undefined) {
    const path = displayPath(plugin.inputPath);
    const cause = `No input is stored in ${path}, and an example is never submitted.`;
    throw new InputError(`${cause} Use aoc fetch, or --answer.`);
  }
  return PluginHost.use(plugin, options, async (host) => {
    const puzzle = await host.outline();
    const job = (await planJobs(host, puzzle, input, { part, params: {} }))[0]!;
    const examples = options.force
      ? NO_EXAMPLES
      : await tryExamples(host, puzzle, part, options.report);
    // The input need not run: the warning about a failing example stops the submission anyway.
    if (examples.hasFailed) return { answer: "", examples };

    const result = await runJob(host, job);
    if (result.error) throw result.error;
    if (result.answer === null) {
      throw new AocError("UNSOLVED", `Part ${part} is not solved yet, so nothing was sent.`);
    }
    options.report.line(answerLine(`Part ${part}`, result, job.strategy));
    return { answer: submissionText(result.answer), examples };
  });
}

/** Runs and prints a part's quick examples. A failure is not thrown: it becomes a warning. */
async function tryExamples(
  host: PluginHost,
  puzzle: PuzzleOutline,
  part: PartNumber,
  report: Report,
): Promise<ExampleResults> {
  try {
    const examples = await partExamples(host, puzzle, part);
    const quickJobs = await quickExampleJobs(examples);
    for (const job of quickJobs.filter(canFail)) {
      const note = emptyExampleNote(job.input);
      if (note) {
        report.line(skippedLine(note));
        continue;
      }
      // The next run's sandbox boots during this one.
      host.prewarm(2);
      const result = await runJob(host, job);
      if (result.error) report.status.error(result.error.message);
      report.line(formatVerdicts([result]));
      // The first failure settles it, and the next example might never end.
      if (result.status === "failed") return { hasFailed: true, jobs: examples.jobs };
    }
    return { hasFailed: false, jobs: examples.jobs };
  } catch (error) {
    report.status.error(rethrowUnlessExpected(error).message);
    return { hasFailed: true, jobs: [] };
  }
}
