import { readLetters } from "@aoc-workbench/core";
import {
  AocError,
  displayPath,
  exceededLimit,
  isSameAnswer,
  mainExample,
  type ParamValues,
  type PartNumber,
  type PartOutline,
  type PuzzleOutline,
  strategiesWithinLimits,
  usageError,
} from "@aoc-workbench/core/host";
import {
  assertKnownStrategies,
  chooseParts,
  type DayPlugin,
  type Input,
  type Job,
  type JobFlags,
  type PluginHost,
  planJob,
} from "@aoc-workbench/runner";
import { type AnswerHistory, findFeedback } from "@aoc-workbench/store";
import type { Report } from "@aoc-workbench/terminal";
import { answerLine, mismatch } from "./answer-line.ts";
import { emptyExampleNote } from "./examples.ts";
import { withFoundExample } from "./found-example.ts";
import { readHistory } from "./knowledge.ts";

export interface RunOptions extends JobFlags {
  readonly report: Report;
  readonly part: PartNumber | undefined;
  readonly strategy: string | undefined;
}

export interface Run extends Job {
  readonly strategy: string;
}

/** A row of `aoc run --json`. */
export interface RunResult {
  readonly puzzle: string;
  readonly part: PartNumber;
  readonly strategy: string;
  readonly params: ParamValues;
  readonly input: Input["source"];
  readonly answer: string | null;
  readonly ms: number;
  readonly parseMs: number;
  readonly letters?: string | undefined;
}

export async function planRuns(
  host: PluginHost,
  puzzle: PuzzleOutline,
  own: Input | undefined,
  options: RunOptions,
): Promise<Run[]> {
  const parts = chooseParts(puzzle, options.part);
  if (options.strategy !== undefined)
    assertKnownStrategies(
      parts.flatMap(({ strategies }) => strategies.map(({ name }) => name)),
      [options.strategy],
    );
  const runs: Run[] = [];
  for (const part of parts) {
    const job = await planPart(host, puzzle, part.part, own, options);
    runs.push({ ...job, strategy: chooseStrategy(part, options.strategy, job.params) });
  }
  return runs;
}

/** The job for the user's own input, else for an example. */
export async function planPart(
  host: PluginHost,
  declared: PuzzleOutline,
  part: PartNumber,
  own: Input | undefined,
  flags: JobFlags,
): Promise<Job> {
  const puzzle = own ? declared : await withFoundExample(host, declared, part, "text");
  const storedAt = displayPath(host.plugin.inputPath);
  return planJob(puzzle, part, flags, { own, example: mainExample(puzzle, part), storedAt });
}

/** A part that lacks the wanted strategy uses its default, since often only one part has several. */
export function chooseStrategy(
  { strategies }: PartOutline,
  wanted: string | undefined,
  params: ParamValues,
): string {
  const strategy = strategies.find(({ name }) => name === wanted) ?? strategies[0];
  const limit = exceededLimit(strategy, params);
  if (limit === undefined) return strategy.name;
  const able = strategiesWithinLimits(strategies, params).map(({ name }) => name);
  const instead = able.length > 0 ? `, or choose from: ${able.join(", ")}` : "";
  throw usageError(`The strategy ${strategy.name} stops at ${limit}. Lower the parameter${instead}.`);
}

export function noteExample(
  { plugin }: PluginHost,
  job: Job,
  options: Pick<RunOptions, "example" | "report">,
): void {
  const { example, name } = job.input;
  if (example === undefined) return;
  const { status } = options.report;
  if (options.example === undefined) {
    status.note(
      `No input is stored, so this is ${example.isGuessed ? "the " : ""}${name}. Yours goes in ${displayPath(plugin.inputPath)}`,
    );
  } else if (example.isGuessed) status.note("This is the example that was found on the page.");
  const note = emptyExampleNote(job.input);
  if (note) status.note(note);
}

/** Solves each run and shows its answer. One part's failure doesn't stop the next. */
export async function solveRuns(
  host: PluginHost,
  runs: readonly Run[],
  options: RunOptions,
  results: RunResult[],
): Promise<void> {
  const { report } = options;
  const history = await knowledgeFor(host, runs[0]?.input, options);
  for (const run of runs) {
    const { part, strategy, params, input, expected } = run;
    const failure = await report.attempt(async () => {
      const result = await host.solve(run, strategy);
      results.push({
        puzzle: host.plugin.name,
        part,
        strategy,
        params,
        input: input.source,
        ...result,
        letters: readLetters(result.answer ?? ""),
      });
      report.line(
        answerLine(
          `Part ${part}`,
          result,
          strategy,
          history && findFeedback(history, part, result.answer ?? ""),
        ),
      );
      if (expected !== undefined && result.answer !== null && !isSameAnswer(result.answer, expected)) {
        const { label } = host.subject(run, strategy);
        throw new AocError(
          "WRONG_ANSWER",
          `${label} is wrong on ${input.name}: ${mismatch(expected, result.answer)}`,
        );
      }
    });
    // The next part would only refuse the same input again.
    if (failure?.code === "BAD_INPUT") return;
  }
}

/** Only the stored input, with the puzzle's own parameters, is the site's question. */
async function knowledgeFor(
  { plugin, project }: PluginHost,
  input: Input | undefined,
  { params, report }: RunOptions,
): Promise<AnswerHistory | undefined> {
  if (input?.source !== "stored" || Object.keys(params).length > 0) return undefined;
  try {
    return await readHistory(project, plugin as DayPlugin, input);
  } catch (error) {
    report.status.warn((error as Error).message);
    return undefined;
  }
}
