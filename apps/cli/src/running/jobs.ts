import {
  exceededLimit,
  type Input,
  type Job,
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
  type JobFlags,
  type PluginHost,
  planJob,
} from "@aoc-workbench/runner";

export interface RunFlags extends JobFlags {
  readonly part: PartNumber | undefined;
  readonly strategy?: string | undefined;
}

/** Returns a job for each part that the flags ask for. */
export async function planJobs(
  host: PluginHost,
  puzzle: PuzzleOutline,
  own: Input | undefined,
  flags: RunFlags,
): Promise<Job[]> {
  const parts = chooseParts(puzzle, flags.part);
  const strategies = parts.flatMap((part) => part.strategies.map(({ name }) => name));
  if (flags.strategy !== undefined) assertKnownStrategies(strategies, [flags.strategy]);
  const jobs: Job[] = [];
  for (const part of parts) {
    const job = await planJob(host, puzzle, part.part, own, flags);
    jobs.push({ ...job, strategy: chooseStrategy(part, job.params, flags.strategy) });
  }
  return jobs;
}

/** A part that lacks the wanted strategy uses its default, since often only one part has several. */
function chooseStrategy({ strategies }: PartOutline, params: ParamValues, wanted?: string): string {
  const strategy = strategies.find(({ name }) => name === wanted) ?? strategies[0];
  const limit = exceededLimit(strategy, params);
  if (limit === undefined) return strategy.name;
  const others = strategiesWithinLimits(strategies, params).map(({ name }) => name);
  const alternative = others.length > 0 ? `, or choose from: ${others.join(", ")}` : "";
  throw usageError(`The strategy ${strategy.name} stops at ${limit}. Lower the parameter${alternative}.`);
}
