import type { Job } from "@aoc-workbench/core/host";
import { oneLine, paint, type Report, summarizeAnswer } from "@aoc-workbench/terminal";
import type { JudgedResult } from "../running/run-job.ts";

/** Prints the results of one part on one input: a line for each failure, or else one line for all. */
export function printVerdicts(report: Report, results: readonly JudgedResult[]): void {
  const failures = results.filter(({ status }) => status === "failed");
  for (const { error } of failures) if (error) report.status.error(error.message);
  for (const { job, reason = "failed" } of failures)
    report.line(`  ${paint("red", "✗")} ${jobLabel(job)}: ${reason}`);
  if (failures.length === 0) report.line(summaryLine(results));
}

export function jobLabel({ input, part, strategy }: Job): string {
  return `${input.name}, part ${part}${strategy === "default" ? "" : `, ${oneLine(strategy)}`}`;
}

/** Formats a line about something that was not run. */
export function skippedLine(text: string): string {
  return paint("dim", `  - ${text}`);
}

function summaryLine(results: readonly JudgedResult[]): string {
  const label = jobLabel({ ...results[0]!.job, strategy: "default" });
  const answered = results.filter(({ answer }) => answer !== null);
  const [first] = answered;
  if (first === undefined) return skippedLine(`${label}: not solved yet`);
  const remarks = [
    answered.length > 1 && `${answered.length} strategies`,
    first.status === "unchecked" && "no answer to expect",
  ];
  const remark = remarks.filter(Boolean).join(", ");
  const mark = first.status === "passed" ? paint("green", "✓") : "?";
  return `  ${mark} ${label}: ${summarizeAnswer(first.answer!)}${remark && paint("dim", `  (${remark})`)}`;
}
