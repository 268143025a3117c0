import { readLetters } from "@aoc-workbench/core";
import { AocError, type Job } from "@aoc-workbench/core/host";
import type { DayPlugin, JobFlags, PluginHost } from "@aoc-workbench/runner";
import { readHistory } from "@aoc-workbench/site";
import { formatDuration, type Report } from "@aoc-workbench/terminal";
import { answerLine } from "../../output/answer-line.ts";
import { type JudgedResult, runJob } from "../../running/run-job.ts";

/** Runs a user's file as a script, unless it has parts or a flag asks for answers. Returns whether it did. */
export async function runIfScript(
  host: PluginHost,
  flags: JobFlags,
  report: Report,
): Promise<boolean> {
  const { isFile, trimsInput } = host.plugin;
  const wantsAnswers = trimsInput || (flags.input ?? flags.text ?? flags.example) !== undefined;
  const result = isFile && !wantsAnswers ? await host.runScript() : undefined;
  if (result?.kind !== "ran") return false;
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
  const input = jobs[0]?.input;
  // The site's feedback holds only for the stored input, with the puzzle's own parameters.
  const hasFeedback = input?.source === "stored" && Object.keys(flags.params).length === 0;
  const history = hasFeedback
    ? await readHistory(host.project, host.plugin as DayPlugin, input).catch(
        (error: Error) => void host.observer.warn(error.message),
      )
    : undefined;
  const results: JudgedResult[] = [];
  for (const job of jobs) {
    const result = await runJob(host, job, { history });
    if (result.error) report.fail(result.error);
    else printAnswer(report, host, result);
    const advice = job.input.example?.pageAdvice;
    if (advice && (result.error || result.reason)) report.status.note(advice);
    results.push(result);
    // The next part would only refuse the same input again.
    if (result.error?.code === "BAD_INPUT") break;
  }
  return results;
}

function printAnswer(report: Report, host: PluginHost, result: JudgedResult): void {
  const { job, answer, ms, parseMs, feedback, reason } = result;
  const { part, strategy, params, input } = job;
  const letters = readLetters(answer ?? "");
  report.addResults([
    {
      puzzle: host.plugin.name,
      part,
      strategy,
      params,
      input: input.source,
      answer,
      ms,
      parseMs,
      letters,
    },
  ]);
  report.line(answerLine(`Part ${part}`, result, strategy, feedback));
  // The site's feedback is only a mark on the line, and never fails the command.
  if (reason && !feedback)
    report.fail(
      new AocError(
        "WRONG_ANSWER",
        `${host.describeJob(job).label} is wrong on ${input.name}: ${reason}`,
      ),
    );
}
