import { readLetters } from "@aoc-workbench/core";
import { AocError } from "@aoc-workbench/core/host";
import type { PluginHost, ScriptResult } from "@aoc-workbench/runner";
import { formatDuration, type Report } from "@aoc-workbench/terminal";
import { answerLine } from "../../output/answer-line.ts";
import type { JudgedResult } from "../../running/run-job.ts";

export function printResult(report: Report, host: PluginHost, result: JudgedResult): void {
  const { job, error, reason } = result;
  if (error) report.fail(error);
  else printAnswer(report, host, result);
  const { found } = job.input.example ?? {};
  if (found && (error || reason)) report.status.note(found.advice);
}

function printAnswer(report: Report, host: PluginHost, result: JudgedResult): void {
  const { job, answer, ms, parseMs, feedback, reason } = result;
  const { part, strategy, params, input } = job;
  const letters = readLetters(answer ?? "");
  report.addResults([
    { puzzle: host.plugin.name, part, strategy, params, input: input.source, answer, ms, parseMs, letters },
  ]);
  report.line(answerLine(`Part ${part}`, result, strategy, feedback));
  // The site's feedback is only a mark on the line, and never fails the command.
  if (reason && !feedback)
    report.fail(
      new AocError("WRONG_ANSWER", `${host.describeJob(job).label} is wrong on ${input.name}: ${reason}`),
    );
}

export function printScriptResult(report: Report, { ms, advice }: ScriptResult): void {
  report.line(`  Ran as a script, in ${formatDuration(ms)}`);
  report.status.note(advice);
}
