/** The one path from a job to a judged result. It prints nothing. */

import { type AocError, areSameAnswers, type Job, rethrowUnlessExpected } from "@aoc-workbench/core/host";
import type { CallOptions, PluginHost, SolveResult } from "@aoc-workbench/runner";
import type { AnswerHistory } from "@aoc-workbench/store";
import { summarizeAnswer } from "@aoc-workbench/terminal";
import { judgeAnswer, type Verdict } from "../judging/judge.ts";

export interface JudgedResult extends SolveResult, Verdict {
  readonly job: Job;
  /** Set if the solver failed, in which case there is no answer and no time. */
  readonly error?: AocError;
}

interface Options extends CallOptions {
  readonly history?: AnswerHistory | undefined;
}

export async function runJob(
  host: PluginHost,
  job: Job,
  { history, ...options }: Options = {},
): Promise<JudgedResult> {
  try {
    const result = await host.solve(job, options);
    return { job, ...result, ...judgeAnswer(job, result.answer, history) };
  } catch (thrown) {
    const error = rethrowUnlessExpected(thrown);
    return { job, error, answer: null, ms: 0, parseMs: 0, status: "failed", expected: job.expected };
  }
}

/** Runs jobs that differ only in their strategy. Answers that can't be checked otherwise fail if they disagree. */
export async function runAndCompare(
  host: PluginHost,
  jobs: readonly Job[],
  options?: Options,
): Promise<JudgedResult[]> {
  const results: JudgedResult[] = [];
  for (const job of jobs) {
    // These runs' times are not shown, so the next run's sandbox may boot during this one.
    host.prewarm(2);
    const result = await runJob(host, job, options);
    results.push(result);
    if (result.error?.code === "BAD_INPUT") break;
  }
  if (areSameAnswers(results.flatMap(({ answer }) => answer ?? []))) return results;
  return results.map((result) => {
    if (result.status !== "unchecked") return result;
    const reason = `the strategies disagree, and this one gives ${summarizeAnswer(result.answer!)}`;
    return { ...result, status: "failed", reason };
  });
}
