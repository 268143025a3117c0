import type { Job } from "@aoc-workbench/core/host";
import { oneLine, paint, summarizeAnswer, WIDTH, wrapIndented } from "@aoc-workbench/terminal";
import type { JudgedResult } from "../running/run-job.ts";

/** Formats the results of one part on one input: a line for each failure, or else one line for all. */
export function formatVerdicts(results: readonly JudgedResult[]): string {
  const failures = results
    .filter(({ status }) => status === "failed")
    .map(({ job, reason = "failed" }) => `  ${paint("red", "✗")} ${jobLabel(job)}: ${reason}`);
  if (failures.length === 0) return summaryLine(results);
  const advice = results[0]!.job.input.example?.pageAdvice;
  const adviceLines = advice ? wrapIndented(advice, WIDTH - 2).map((line) => `  ${line}`) : [];
  return [...failures, ...adviceLines].join("\n");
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
