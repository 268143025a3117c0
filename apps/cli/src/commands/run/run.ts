import { usageError } from "@aoc-workbench/core/host";
import { choosePlugins, namedPlugin, PluginHost, userInput } from "@aoc-workbench/runner";
import { type Invocation, puzzleHeading } from "@aoc-workbench/terminal";
import { hostOptionsOf } from "../../solving/host-options.ts";
import { noteExample, planRuns, type RunOptions, type RunResult, solveRuns } from "../../solving/runs.ts";
import { inspectionOf } from "./inspect.ts";

export default async function run(invocation: Invocation): Promise<void> {
  const {
    args: [puzzle],
    flags,
    report,
  } = invocation;
  const hostOptions = { ...hostOptionsOf(invocation), inspect: inspectionOf(flags) };
  const { project } = hostOptions;
  const results: RunResult[] = [];
  report.document = { results };
  const isAll = flags.has("all");
  if (isAll === (puzzle !== undefined))
    throw usageError("Name one puzzle, as in aoc run 2020/15, or use --all.");
  flags.exclusive("all", "input", "text");
  const options: RunOptions = {
    ...flags.question(),
    project,
    report,
    part: flags.part(),
    strategy: flags.one("strategy"),
  };

  if (flags.has("watch")) {
    flags.exclusive("watch", "all", "json");
    if (options.input === "-") throw usageError("--watch can't read standard input again. Use --input FILE.");
    const { watch } = await import("./watch.ts");
    await watch(namedPlugin(hostOptions, puzzle!), options, hostOptions);
  }

  for (const plugin of choosePlugins(hostOptions, puzzle, (error) => report.fail(error))) {
    await report.attempt(() =>
      PluginHost.use(plugin, hostOptions, async (host) => {
        void host.bootAhead(options.part ? 1 : 2);
        const [outline, own] = await Promise.all([host.outline(), userInput(options, project, plugin)]);
        const lacksPart =
          options.part !== undefined && !outline.parts.some(({ part }) => part === options.part);
        if (isAll && lacksPart) return;
        const runs = await planRuns(host, outline, own, options);
        report.line(puzzleHeading(plugin));
        if (runs[0]) noteExample(host, runs[0], options);
        await solveRuns(host, runs, report, results);
      }),
    );
  }
}
