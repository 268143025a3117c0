import { exampleJobs, isSlow, type PuzzleOutline, rethrowUnlessExpected } from "@aoc-workbench/core/host";
import { type DayPlugin, type HostOptions, PluginHost } from "@aoc-workbench/runner";
import { emptyExampleNote, readExampleJobs } from "../../running/examples.ts";
import { runAndCompare } from "../../running/run-job.ts";
import { type CheckFlags, type Finding, skipped } from "./finding.ts";
import { checkStoredInput } from "./stored.ts";

/** Checks a day's examples, and then its stored input. */
export async function* checkDay(
  day: DayPlugin,
  options: HostOptions,
  flags: CheckFlags,
): AsyncGenerator<Finding> {
  const host = new PluginHost(day, options);
  try {
    const puzzle = await host.outline();
    yield* checkExamples(host, puzzle, flags);
    yield* checkStoredInput(host, day, puzzle, flags);
  } catch (error) {
    yield { kind: "error", error: rethrowUnlessExpected(error) };
  } finally {
    await host.close();
  }
}

async function* checkExamples(
  host: PluginHost,
  puzzle: PuzzleOutline,
  { slow }: CheckFlags,
): AsyncGenerator<Finding> {
  try {
    const all = exampleJobs(puzzle);
    const chosen = all.filter((job) => slow || !isSlow(job));
    for (const exampleJob of chosen) {
      const jobs = await readExampleJobs(puzzle, exampleJob);
      if (jobs.length === 0) continue;
      const note = emptyExampleNote(jobs[0]!.input);
      if (note) yield { kind: "note", text: note };
      yield { kind: "results", results: await runAndCompare(host, jobs) };
    }
    const slowCount = all.length - chosen.length;
    if (slowCount > 0) yield skipped(`${slowCount} skipped as slow; add --slow to run them`);
  } catch (error) {
    yield { kind: "error", error: rethrowUnlessExpected(error) };
  }
}
