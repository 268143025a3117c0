import { exampleCases, type PuzzleOutline } from "@aoc-workbench/core/host";
import { paint, puzzleHeading, type Report, Session, usageError } from "@aoc-workbench/runner";
import { checkStored } from "../checking/stored.ts";
import { exampleJob, judge, type Verdict } from "../checking/verdicts.ts";
import { choosePlugins } from "../choose-plugins.ts";
import type { Invocation } from "../commands.ts";
import { sessionOptionsOf } from "../session-options.ts";

export default async function check(invocation: Invocation): Promise<void> {
  const { flags, project, report } = invocation;
  const results: Verdict[] = [];
  report.document = { results };
  const options = { project, report, record: flags.has("record"), force: flags.has("force") };
  if (options.force && !options.record) throw usageError("--force only goes with --record.");
  const sessionOptions = sessionOptionsOf(invocation);

  for (const plugin of choosePlugins(invocation)) {
    report.line(puzzleHeading(plugin));
    await report.attempt(() =>
      Session.use(plugin, sessionOptions, async (session) => {
        const puzzle = await session.outline();
        await report.attempt(() => checkExamples(session, puzzle, flags.has("slow"), report, results));
        await checkStored(session, puzzle, options, results);
      }),
    );
  }
  const count = (wanted: Verdict["status"]): number =>
    results.filter(({ status }) => status === wanted).length;
  report.line(`\n${count("passed")} passed, ${Math.max(count("failed"), report.errors.length)} failed`);
}

async function checkExamples(
  session: Session,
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
    if (job) results.push(...(await judge(session, job, strategies, report)));
  }
  const skipped = cases.length - chosen.length;
  if (skipped > 0) report.line(paint("dim", `  - ${skipped} skipped as slow; add --slow to run them`));
}
