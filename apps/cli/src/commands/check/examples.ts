import { isSlow, type PartNumber } from "@aoc-workbench/core/host";
import { type PartExamples, partExamples } from "@aoc-workbench/runner";
import { skippedLine } from "../../output/verdicts.ts";
import {
  canFail,
  emptyExampleNote,
  isPageExample,
  loadExampleJob,
} from "../../running/examples.ts";
import { checkStrategies, type DayCheck } from "./strategies.ts";

/** One example for one part, before its text has been read. */
interface PlannedRun {
  readonly job: PartExamples["jobs"][number];
  /** The day's outline for this part, whose `examples` include the page examples. */
  readonly outline: PartExamples;
}

/** Checks the day's examples. Returns the parts that fail on one that expects an answer. */
export async function checkExamples(check: DayCheck): Promise<PartNumber[]> {
  const { host, flags, report } = check;
  const runsSlow = flags.has("slow") || process.env.AOC_SLOW === "1";
  const planned = await planRuns(check);
  const chosen = planned.filter(({ job }) => runsSlow || !isSlow(job));

  const failedParts: PartNumber[] = [];
  for (const run of chosen) {
    const job = await loadExampleJob(run.outline, run.job);
    if (job === undefined) continue;
    const note = emptyExampleNote(job.input);
    if (note) host.observer.note(note);
    const results = await checkStrategies(check, job);
    const hasFailed = results.some(({ status }) => status === "failed");
    if (hasFailed && canFail(job)) failedParts.push(job.part);
  }

  const skipped = planned.length - chosen.length;
  if (skipped > 0) report.line(skippedLine(`${skipped} skipped as slow; add --slow to run them`));
  return failedParts;
}

/** Lists the runs in the order of the examples, so that an example's parts are shown together. */
async function planRuns({ host, puzzle }: DayCheck): Promise<PlannedRun[]> {
  const parts = await Promise.all(puzzle.parts.map(({ part }) => partExamples(host, puzzle, part)));
  const runs = parts.flatMap((outline) => outline.jobs.map((job) => ({ job, outline })));
  const position = ({ job, outline }: PlannedRun): number => outline.examples.indexOf(job.input);
  // A page example that expects no answer checks nothing, and may not even be an input.
  return runs
    .filter(({ job }) => canFail(job) || !isPageExample(job.input))
    .sort((a, b) => position(a) - position(b));
}
