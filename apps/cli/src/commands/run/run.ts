import { isYear, usageError } from "@aoc-workbench/core/host";
import {
  assertNoFileFlags,
  chooseDays,
  currentDay,
  isFileName,
  PluginHost,
  resolvePlugin,
  userInput,
} from "@aoc-workbench/runner";
import { formatDuration, type Invocation, pluralize, puzzleHeading } from "@aoc-workbench/terminal";
import { hostOptionsOf } from "../../solving/host-options.ts";
import { noteExample, planRuns, type RunOptions, type RunResult, solveRuns } from "../../solving/runs.ts";
import { tryAsScript } from "../../solving/script.ts";
import { parseInspectFlags } from "./inspect.ts";

export default async function run(invocation: Invocation): Promise<void> {
  const { args, flags, report } = invocation;
  const isAll = flags.has("all");
  const target = args[0] ?? (isAll ? undefined : currentDay());
  if (isAll === (target !== undefined))
    throw usageError("Name one puzzle, as in aoc run 2020/15, or use --all.");
  const isSeveral = target === undefined || isYear(target);
  if (isSeveral && ["input", "text", "watch"].some((flag) => flags.has(flag))) {
    throw usageError("--input, --text and --watch are for one puzzle. Name it, as in aoc run 2020/15.");
  }
  const options: RunOptions = {
    ...flags.question(),
    report,
    part: flags.part(),
    strategy: flags.one("strategy"),
  };
  const fileFlags = flags.file();
  if (!isFileName(target ?? "")) assertNoFileFlags(fileFlags);
  const hostOptions = { ...hostOptionsOf(invocation), inspect: parseInspectFlags(flags) };

  if (flags.has("watch")) {
    flags.exclusive("watch", "json");
    if (options.input === "-") throw usageError("--watch can't read standard input again. Use --input FILE.");
    const { watch } = await import("./watch.ts");
    return watch(resolvePlugin(hostOptions, target!, fileFlags), options, hostOptions);
  }

  const results: RunResult[] = [];
  report.document = { results };
  const plugins = isSeveral
    ? chooseDays(hostOptions, target, (error) => report.fail(error))
    : [resolvePlugin(hostOptions, target, fileFlags)];
  for (const plugin of plugins) {
    await report.attempt(() =>
      PluginHost.use(plugin, hostOptions, (host) => runPlugin(host, options, isSeveral, results)),
    );
  }
  if (isSeveral) report.line(`\n${totals(results)}`);
}

async function runPlugin(
  host: PluginHost,
  options: RunOptions,
  isOneOfSeveral: boolean,
  results: RunResult[],
): Promise<void> {
  const { plugin } = host;
  const { report, part } = options;
  host.prepare(part ? 1 : 2);
  // A script prints while it loads.
  if (plugin.isFile) report.line(puzzleHeading(plugin));
  if (await tryAsScript(host, options)) return;
  const outline = await host.outline();
  if (isOneOfSeveral && part !== undefined && !outline.parts.some((each) => each.part === part)) return;
  const runs = await planRuns(host, outline, await userInput(options, plugin), options);
  if (!plugin.isFile) report.line(puzzleHeading(plugin));
  if (runs[0]) noteExample(host, runs[0], options);
  await solveRuns(host, runs, options, results);
}

function totals(results: readonly RunResult[]): string {
  const solved = results.filter(({ answer }) => answer !== null);
  const days = new Set(solved.map(({ puzzle }) => puzzle)).size;
  const ms = solved.reduce((total, result) => total + result.ms + result.parseMs, 0);
  return `Total: ${pluralize(solved.length, "answer")} for ${pluralize(days, "day")}, in ${formatDuration(ms)} with parsing`;
}
