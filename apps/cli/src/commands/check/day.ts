import { isSlow, type PuzzleOutline, rethrowUnlessExpected } from "@aoc-workbench/core/host";
import { type DayPlugin, type HostOptions, PluginHost } from "@aoc-workbench/runner";
import { emptyExampleNote, loadExampleJob, readExamples } from "../../running/examples.ts";
import { type CheckFlags, type Finding, skipped } from "./finding.ts";
import { checkStoredInput } from "./stored.ts";
import { checkStrategies } from "./strategies.ts";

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
    const parts = await Promise.all(puzzle.parts.map(({ part }) => readExamples(host, puzzle, part)));
    const all = parts
      .flatMap((list) => list.jobs.map((job) => ({ list, job, index: list.examples.indexOf(job.input) })))
      .sort((a, b) => a.index - b.index);
    const chosen = all.filter(({ job }) => slow || !isSlow(job));
    for (const each of chosen) {
      const job = await loadExampleJob(each.list, each.job);
      if (!job) continue;
      const note = emptyExampleNote(job.input);
      if (note) yield { kind: "note", text: note };
      yield* checkStrategies(host, puzzle, job);
    }
    const slowCount = all.length - chosen.length;
    if (slowCount > 0) yield skipped(`${slowCount} skipped as slow; add --slow to run them`);
  } catch (error) {
    yield { kind: "error", error: rethrowUnlessExpected(error) };
  }
}
