import { puzzleHeading, Session, usageError, userInput } from "@aoc-workbench/runner";
import { choosePlugins, namedPlugin } from "../choose-plugins.ts";
import type { Invocation } from "../commands.ts";
import { noteExample, planRuns, type RunOptions, type RunResult, solveRuns } from "../run-puzzle.ts";
import { sessionOptionsOf } from "../session-options.ts";

export default async function run(invocation: Invocation): Promise<void> {
  const { puzzle, flags, project, report } = invocation;
  const results: RunResult[] = [];
  report.document = { results };
  const isAll = flags.has("all");
  if (isAll === (puzzle !== undefined))
    throw usageError("Name one puzzle, as in aoc run 2020/15, or use --all.");
  flags.exclusive("all", "input", "text");
  const options: RunOptions = {
    ...flags.job(),
    project,
    report,
    part: flags.part(),
    strategy: flags.one("strategy"),
  };
  const sessionOptions = sessionOptionsOf(invocation);

  if (flags.has("watch")) {
    flags.exclusive("watch", "all", "json");
    if (options.input === "-") throw usageError("--watch can't read standard input again. Use --input FILE.");
    const { watch } = await import("../watch.ts");
    await watch(namedPlugin(invocation, puzzle!), options, sessionOptions);
  }

  for (const plugin of choosePlugins(invocation)) {
    await report.attempt(() =>
      Session.use(plugin, sessionOptions, async (session) => {
        const [outline, own] = await Promise.all([session.outline(), userInput(options, project, plugin)]);
        const lacksPart =
          options.part !== undefined && !outline.parts.some(({ part }) => part === options.part);
        if (isAll && lacksPart) return;
        const runs = await planRuns(session, outline, own, options);
        report.line(puzzleHeading(plugin));
        if (runs[0]) noteExample(session, runs[0], options);
        await solveRuns(session, runs, report, results);
      }),
    );
  }
}
