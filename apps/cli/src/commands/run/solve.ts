/** The steps that `aoc run` takes both with and without `--watch`. */

import { readLetters } from "@aoc-workbench/core";
import { AocError, type Input, type Job } from "@aoc-workbench/core/host";
import {
  type DayPlugin,
  hasInputFlag,
  type JobFlags,
  type PluginHost,
} from "@aoc-workbench/runner";
import { readHistory } from "@aoc-workbench/site";
import type { AnswerHistory } from "@aoc-workbench/store";
import { formatDuration, type Report } from "@aoc-workbench/terminal";
import { answerLine } from "../../output/answer-line.ts";
import { type JudgedResult, runJob } from "../../running/run-job.ts";

/**
 * Runs a user's file as a script, unless it exports parts or a flag says what input to give them.
 * Returns whether it did.
 */
export async function runIfScript(
  host: PluginHost,
  flags: JobFlags,
  report: Report,
): Promise<boolean> {
  const { isFile, trimsInput } = host.plugin;
  // `trimsInput` comes from `--trim`, which like an input flag is of no use to a script.
  if (!isFile || trimsInput || hasInputFlag(flags)) return false;
  const result = await host.runScript();
  if (result.kind !== "ran") return false;
  report.line(`  Ran as a script, in ${formatDuration(result.ms)}`);
  report.status.note(result.advice);
  return true;
}

/** Prints each job's result as soon as it is ready. One part's failure doesn't stop the next. */
export async function solveJobs(
  host: PluginHost,
  jobs: readonly Job[],
  flags: JobFlags,
  report: Report,
): Promise<JudgedResult[]> {
  const history = await historyFor(host, jobs[0]?.input, flags);
  const results: JudgedResult[] = [];
  for (const job of jobs) {
    const result = await runJob(host, job, { history });
    if (result.error) report.fail(result.error);
    else printAnswer(report, host, result);
    const advice = job.input.example?.pageAdvice;
    if (advice && result.status === "failed") report.status.note(advice);
    results.push(result);
    // The next part would only refuse the same input again.
    if (result.error?.code === "BAD_INPUT") break;
  }
  return results;
}

/** Returns what the site has said. That holds only for the stored input, with no `--param`. */
async function historyFor(
  host: PluginHost,
  input: Input | undefined,
  flags: JobFlags,
): Promise<AnswerHistory | undefined> {
  if (input?.source !== "stored" || Object.keys(flags.params).length > 0) return undefined;
  try {
    return await readHistory(host.project, host.plugin as DayPlugin, input);
  } catch (error) {
    host.observer.warn((error as Error).message);
    return undefined;
  }
}

function printAnswer(report: Report, host: PluginHost, result: JudgedResult): void {
  const { job, feedback, reason } = result;
  report.addResults([jsonRow(host.plugin.name, result)]);
  report.line(answerLine(`Part ${job.part}`, result, job.strategy, feedback));
  // The site's feedback is only a mark on the line, and never fails the command.
  if (reason && !feedback) {
    const { label } = host.describeJob(job);
    report.fail(new AocError("WRONG_ANSWER", `${label} is wrong on ${job.input.name}: ${reason}`));
  }
}

function jsonRow(puzzle: string, { job, answer, ms, parseMs }: JudgedResult): object {
  const { part, strategy, params, input } = job;
  const letters = readLetters(answer ?? "");
  return { puzzle, part, strategy, params, input: input.source, answer, ms, parseMs, letters };
}
