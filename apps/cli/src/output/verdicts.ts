import type { Job } from "@aoc-workbench/core/host";
import { oneLine, paint, summarizeAnswer, WIDTH, wrapIndented } from "@aoc-workbench/terminal";
import type { JudgedResult } from "../running/run-job.ts";

/** Formats the results of one part on one input: a line for each failure, or else one for all. */
export function formatVerdicts(results: readonly JudgedResult[]): string {
  const failures = results.filter(({ status }) => status === "failed");
  if (failures.length === 0) return summaryLine(results);
  const lines = failures.map(
    ({ job, reason = "failed" }) => `  ${paint("red", "✗")} ${jobLabel(job)}: ${reason}`,
  );
  const advice = results[0]!.job.input.example?.pageAdvice;
  if (advice) lines.push(...wrapIndented(advice, WIDTH - 2).map((line) => `  ${line}`));
  return lines.join("\n");
}

export function jobLabel(job: Job): string {
  if (job.strategy === "default") return partLabel(job);
  return `${partLabel(job)}, ${oneLine(job.strategy)}`;
}

function partLabel({ input, part }: Job): string {
  return `${input.name}, part ${part}`;
}

/** Formats a line about something that was not run. */
export function skippedLine(text: string): string {
  return paint("dim", `  - ${text}`);
}

function summaryLine(results: readonly JudgedResult[]): string {
  const label = partLabel(results[0]!.job);
  const answered = results.filter(({ answer }) => answer !== null);
  const [first] = answered;
  if (first === undefined) return skippedLine(`${label}: not solved yet`);

  const mark = first.status === "passed" ? paint("green", "✓") : "?";
  const line = `  ${mark} ${label}: ${summarizeAnswer(first.answer!)}`;
  const remarks: string[] = [];
  if (answered.length > 1) remarks.push(`${answered.length} strategies`);
  if (first.status === "unchecked") remarks.push("no answer to expect");
  if (remarks.length === 0) return line;
  return line + paint("dim", `  (${remarks.join(", ")})`);
}
