import { exampleCases, type PuzzleOutline, usageError } from "@aoc-workbench/core/host";
import { chooseDays, PluginHost } from "@aoc-workbench/runner";
import { type Invocation, paint, puzzleHeading, type Report } from "@aoc-workbench/terminal";
import { hostOptionsOf } from "../../solving/host-options.ts";
import { exampleJob, judge, type Verdict } from "../../solving/verdicts.ts";
import { checkStored } from "./stored.ts";

export default async function check(invocation: Invocation): Promise<void> {
  const { args, flags, report } = invocation;
  const hostOptions = hostOptionsOf(invocation);
  const { project } = hostOptions;
  const results: Verdict[] = [];
  report.document = { results };
  const options = { project, report, record: flags.has("record"), force: flags.has("force") };
  if (options.force && !options.record) throw usageError("--force only goes with --record.");

  for (const plugin of chooseDays(hostOptions, args[0], (error) => report.fail(error))) {
    report.line(puzzleHeading(plugin));
    await report.attempt(() =>
      PluginHost.use(plugin, hostOptions, async (host) => {
        const puzzle = await host.outline();
        await report.attempt(() =>
          checkExamples(host, puzzle, flags.has("slow") || process.env.AOC_SLOW === "1", report, results),
        );
        await checkStored(host, puzzle, options, results);
      }),
    );
  }
  const count = (wanted: Verdict["status"]): number =>
    results.filter(({ status }) => status === wanted).length;
  report.line(`\n${count("passed")} passed, ${Math.max(count("failed"), report.errors.length)} failed`);
}

async function checkExamples(
  host: PluginHost,
  puzzle: PuzzleOutline,
  withSlow: boolean,
  report: Report,
  results: Verdict[],
): Promise<void> {
  const cases = exampleCases(puzzle);
  const chosen = cases.filter(({ slow }) => withSlow || !slow);
  for (const each of chosen) {
    const job = await exampleJob(puzzle, each);
    const strategies = each.strategies.map(({ name }) => name);
    if (job) results.push(...(await judge(host, job, strategies, report)));
  }
  const skipped = cases.length - chosen.length;
  if (skipped > 0) report.line(paint("dim", `  - ${skipped} skipped as slow; add --slow to run them`));
}
