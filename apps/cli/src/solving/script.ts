import { formatDuration, type Report } from "@aoc-workbench/terminal";

export function showScript(ms: number, report: Report): void {
  report.line(`  Ran as a script, in ${formatDuration(ms)}`);
  report.status.note("For answers and benchmarks, export part1 and part2: each takes the input's text.");
}
