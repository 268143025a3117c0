import {
  areSameAnswers,
  type Job,
  jobsPerStrategy,
  type PuzzleOutline,
} from "@aoc-workbench/core/host";
import type { DayPlugin, PluginHost } from "@aoc-workbench/runner";
import type { AnswerHistory } from "@aoc-workbench/store";
import { type Flags, type Report, summarizeAnswer } from "@aoc-workbench/terminal";
import { skippedLine } from "../../output/verdicts.ts";
import { type JudgedResult, runJob } from "../../running/run-job.ts";

/** The check of one day. */
export interface DayCheck {
  readonly day: DayPlugin;
  readonly host: PluginHost;
  readonly puzzle: PuzzleOutline;
  readonly flags: Flags;
  readonly report: Pick<Report, "line" | "fail">;
  /** Receives the results of every strategy, for one part on one input. */
  readonly onResults: (results: readonly JudgedResult[]) => void;
}

/** Runs every strategy on one input, and reports the results. */
export async function checkStrategies(
  { host, puzzle, report, onResults }: DayCheck,
  job: Omit<Job, "strategy">,
  history?: AnswerHistory,
): Promise<JudgedResult[]> {
  const judged: JudgedResult[] = [];
  for (const strategyJob of jobsPerStrategy(puzzle, job)) {
    // These runs' times are not shown, so the next run's sandbox may boot during this one.
    host.prewarm(2);
    const result = await runJob(host, strategyJob, { history });
    judged.push(result);
    // An error is reported at once, since the next strategy may never end.
    if (result.error) report.fail(result.error);
    // The other strategies would only refuse the same input again.
    if (result.error?.code === "BAD_INPUT") break;
  }
  if (judged.length === 0) {
    const label = `${job.input.name}, part ${job.part}`;
    report.line(skippedLine(`${label}: past the limit of every strategy`));
    return judged;
  }

  const answers = judged.map(({ answer }) => answer).filter((answer) => answer !== null);
  const results = areSameAnswers(answers) ? judged : judged.map(failIfUnchecked);
  onResults(results);
  return results;
}

/** Where strategies disagree and no answer is expected, any of them may be the wrong one. */
function failIfUnchecked(result: JudgedResult): JudgedResult {
  if (result.status !== "unchecked") return result;
  const reason = `the strategies disagree, and this one gives ${summarizeAnswer(result.answer!)}`;
  return { ...result, status: "failed", reason };
}
