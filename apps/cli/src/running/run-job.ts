/** Takes a job to a judged result. It prints nothing. */

import { type AocError, type Job, rethrowUnlessExpected } from "@aoc-workbench/core/host";
import type { CallOptions, PluginHost, SolveResult } from "@aoc-workbench/runner";
import type { AnswerHistory } from "@aoc-workbench/store";
import { judgeAnswer, judgeFailure, type Verdict } from "../judging/judge.ts";

export interface JudgedResult extends SolveResult, Verdict {
  readonly job: Job;
  /** Set if the solver failed, in which case there is no answer and no time. */
  readonly error?: AocError;
}

/** The limit for an example that runs unasked and expects no answer, since it might never end. */
export const SHORT_TIMEOUT = { defaultTimeoutSeconds: 5 };

interface Options extends CallOptions {
  readonly history?: AnswerHistory | undefined;
}

/** A solver's failure is returned as a failed result, and not thrown. */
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
    return { job, error, answer: null, ms: 0, parseMs: 0, ...judgeFailure(job) };
  }
}
