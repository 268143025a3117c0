import { isSlow, type PartNumber } from "@aoc-workbench/core/host";
import { partExamples } from "@aoc-workbench/runner";
import { skippedLine } from "../../output/verdicts.ts";
import { canFail, emptyExampleNote, loadExampleJob } from "../../running/examples.ts";
import { type Check, checkStrategies } from "./strategies.ts";

/** Checks the examples in their order, each on all of its parts. Returns the parts that give a wrong answer or none. */
export async function checkExamples(check: Check): Promise<PartNumber[]> {
  const { host, puzzle, flags, report } = check;
  const parts = await Promise.all(puzzle.parts.map(({ part }) => partExamples(host, puzzle, part)));
  const all = parts
    .flatMap((list) =>
      list.jobs.map((job) => ({ list, job, index: list.examples.indexOf(job.input) })),
    )
    // A page example with no answer to expect is a guess that checks nothing.
    .filter(({ job }) => canFail(job) || !job.input.pageAdvice)
    .sort((a, b) => a.index - b.index);
  const runsSlow = flags.has("slow") || process.env.AOC_SLOW === "1";
  const chosen = all.filter(({ job }) => runsSlow || !isSlow(job));
  const failedParts: PartNumber[] = [];
  for (const each of chosen) {
    const job = await loadExampleJob(each.list, each.job);
    if (job === undefined) continue;
    const note = emptyExampleNote(job.input);
    if (note) host.observer.note(note);
    const results = await checkStrategies(check, job);
    if (canFail(job) && results.some(({ status }) => status === "failed"))
      failedParts.push(job.part);
  }
  const slowCount = all.length - chosen.length;
  if (slowCount > 0)
    report.line(skippedLine(`${slowCount} skipped as slow; add --slow to run them`));
  return failedParts;
}
