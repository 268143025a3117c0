import type { Params } from "@aoc-workbench/core";
import {
  AocError,
  ableStrategies,
  exceededLimit,
  isBlank,
  mainExample,
  type PartNumber,
  type PartOutline,
  type PuzzleOutline,
  puzzleName,
  shown,
  usageError,
} from "@aoc-workbench/core/host";
import {
  chooseParts,
  demandStrategies,
  examplePath,
  type Input,
  type Job,
  type JobFlags,
  type PluginHost,
  type Project,
  planJob,
} from "@aoc-workbench/runner";
import { storedInputPath } from "@aoc-workbench/store";
import type { Report } from "@aoc-workbench/terminal";
import { answerLine, mismatch } from "./answer-line.ts";

export interface RunOptions extends JobFlags {
  readonly project: Project;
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
  readonly params: Params;
  readonly input: Input["source"];
  readonly answer: string | null;
  readonly ms: number;
}

export async function planRuns(
  host: PluginHost,
  puzzle: PuzzleOutline,
  own: Input | undefined,
  options: RunOptions,
): Promise<Run[]> {
  const parts = chooseParts(puzzle, options.part);
  if (options.strategy !== undefined) demandStrategies(parts, [options.strategy]);
  const storedAt = shown(storedInputPath(options.project, host.plugin));
  const runs: Run[] = [];
  for (const part of parts) {
    const job = await planJob(puzzle, part.part, options, {
      own,
      example: mainExample(puzzle, part.part),
      storedAt,
    });
    runs.push({ ...job, strategy: chooseStrategy(part, options.strategy, job.params) });
  }
  return runs;
}

/** A part that lacks the wanted strategy uses its default, since often only one part has several. */
export function chooseStrategy(
  { strategies }: PartOutline,
  wanted: string | undefined,
  params: Params,
): string {
  const strategy = strategies.find(({ name }) => name === wanted) ?? strategies[0];
  const limit = exceededLimit(strategy, params);
  if (limit === undefined) return strategy.name;
  const able = ableStrategies(strategies, params).map(({ name }) => name);
  const instead = able.length > 0 ? `, or choose from: ${able.join(", ")}` : "";
  throw usageError(`The strategy ${strategy.name} stops at ${limit}. Lower the parameter${instead}.`);
}

export function noteExample(
  { plugin }: PluginHost,
  job: Job,
  options: Pick<RunOptions, "example" | "project" | "report">,
): void {
  const { example, name, text } = job.input;
  if (example === undefined) return;
  const { status } = options.report;
  if (options.example === undefined) {
    status.note(
      `No input is stored, so this is ${name}. Yours goes in ${shown(storedInputPath(options.project, plugin))}`,
    );
  }
  const path = examplePath(example);
  if (isBlank(text) && path) status.note(`The example is empty. Paste it into ${shown(path)}`);
}

/** Solves each run and shows its answer. One part's failure doesn't stop the next. */
export async function solveRuns(
  host: PluginHost,
  runs: readonly Run[],
  report: Report,
  results: RunResult[],
): Promise<void> {
  for (const run of runs) {
    const { part, strategy, params, input, expected } = run;
    const failure = await report.attempt(async () => {
      const result = await host.solve(run, strategy);
      results.push({
        puzzle: puzzleName(host.plugin),
        part,
        strategy,
        params,
        input: input.source,
        ...result,
      });
      report.line(answerLine(`Part ${part}`, result, strategy));
      if (expected !== undefined && result.answer !== null && result.answer !== expected) {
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
