import { isSlow } from "@aoc-workbench/core/host";
import { partExamples } from "@aoc-workbench/runner";
import { skippedLine } from "../../output/verdicts.ts";
import { emptyExampleNote, loadExampleJob } from "../../running/examples.ts";
import { type Check, checkStrategies } from "./strategies.ts";

/** Checks the examples in their order, each on all of its parts. */
export async function checkExamples(check: Check): Promise<void> {
  const { host, puzzle, flags, report } = check;
  const parts = await Promise.all(puzzle.parts.map(({ part }) => partExamples(host, puzzle, part)));
  const all = parts
    .flatMap((list) => list.jobs.map((job) => ({ list, job, index: list.examples.indexOf(job.input) })))
    .sort((a, b) => a.index - b.index);
  const runsSlow = flags.has("slow") || process.env.AOC_SLOW === "1";
  const chosen = all.filter(({ job }) => runsSlow || !isSlow(job));
  for (const each of chosen) {
    const job = await loadExampleJob(each.list, each.job);
    const note = job && emptyExampleNote(job.input);
    if (note) host.observer.note(note);
    if (job) await checkStrategies(check, job);
  }
  const slowCount = all.length - chosen.length;
  if (slowCount > 0) report.line(skippedLine(`${slowCount} skipped as slow; add --slow to run them`));
}
