import { areSameAnswers, type Job, jobsPerStrategy, type PuzzleOutline } from "@aoc-workbench/core/host";
import { isAdvisory, type PluginHost } from "@aoc-workbench/runner";
import type { AnswerHistory } from "@aoc-workbench/store";
import { summarizeAnswer } from "@aoc-workbench/terminal";
import { type JudgedResult, runJob, SHORT_TIMEOUT } from "../../running/run-job.ts";
import { type Finding, skipped } from "./finding.ts";

/** Runs every strategy on one input, and returns their results. A solver's error is yielded at once, since the next strategy may never end. */
export async function* checkStrategies(
  host: PluginHost,
  puzzle: PuzzleOutline,
  job: Omit<Job, "strategy">,
  history?: AnswerHistory,
): AsyncGenerator<Finding, JudgedResult[]> {
  const judged: JudgedResult[] = [];
  for (const strategyJob of jobsPerStrategy(puzzle, job)) {
    // These runs' times are not shown, so the next run's sandbox may boot during this one.
    host.prewarm(2);
    const result = await runJob(host, strategyJob, isAdvisory(job) ? SHORT_TIMEOUT : { history });
    judged.push(result);
    if (result.error && !result.excused) yield { kind: "error", error: result.error };
    if (result.error?.code === "BAD_INPUT") break;
  }
  const agree = isAdvisory(job) || areSameAnswers(judged.flatMap(({ answer }) => answer ?? []));
  const results = agree ? judged : judged.map(failIfUnchecked);
  if (results.length > 0) yield { kind: "results", results };
  else yield skipped(`${job.input.name}, part ${job.part}: past the limit of every strategy`);
  return results;
}

function failIfUnchecked(result: JudgedResult): JudgedResult {
  if (result.status !== "unchecked") return result;
  const reason = `the strategies disagree, and this one gives ${summarizeAnswer(result.answer!)}`;
  return { ...result, status: "failed", reason };
}
