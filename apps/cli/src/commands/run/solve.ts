import type { Input, Job, PartNumber, PuzzleOutline } from "@aoc-workbench/core/host";
import {
  assertKnownStrategies,
  chooseParts,
  type DayPlugin,
  type JobFlags,
  type PluginHost,
  planJob,
  type ScriptResult,
} from "@aoc-workbench/runner";
import { readHistory } from "@aoc-workbench/site";
import { chooseStrategy } from "../../running/jobs.ts";
import { type JudgedResult, runJob } from "../../running/run-job.ts";

export interface RunFlags extends JobFlags {
  readonly part: PartNumber | undefined;
  readonly strategy: string | undefined;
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

/** Runs a user's file as a script, unless it has parts or a flag asks for answers. Then it returns `undefined`. */
export async function runIfScript(
  host: PluginHost,
  { input, text, example }: RunFlags,
): Promise<ScriptResult | undefined> {
  const { isFile, trimsInput } = host.plugin;
  const wantsAnswers = trimsInput || [input, text, example].some((flag) => flag !== undefined);
  const result = isFile && !wantsAnswers ? await host.runScript() : undefined;
  return result?.kind === "ran" ? result : undefined;
}

/** Yields each job's result as soon as it is ready. One part's failure doesn't stop the next. */
export async function* solveJobs(
  host: PluginHost,
  jobs: readonly Job[],
  flags: RunFlags,
): AsyncGenerator<JudgedResult> {
  const input = jobs[0]?.input;
  // The site's feedback holds only for the stored input, with the puzzle's own parameters.
  const hasFeedback = input?.source === "stored" && Object.keys(flags.params).length === 0;
  const history = hasFeedback
    ? await readHistory(host.project, host.plugin as DayPlugin, input).catch(
        (error: Error) => void host.observer.warn(error.message),
      )
    : undefined;
  for (const job of jobs) {
    const result = await runJob(host, job, { history });
    yield result;
    // The next part would only refuse the same input again.
    if (result.error?.code === "BAD_INPUT") return;
  }
}
