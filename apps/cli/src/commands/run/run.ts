import { usageError } from "@aoc-workbench/core/host";
import {
  chooseDays,
  currentDay,
  isFileName,
  isYear,
  type JobFlags,
  loadUserInput,
  PluginHost,
  planJobs,
  resolvePlugin,
} from "@aoc-workbench/runner";
import {
  formatDuration,
  type Invocation,
  pluralize,
  puzzleHeading,
  type Report,
} from "@aoc-workbench/terminal";
import { hostOptionsOf } from "../../project.ts";
import { exampleNotes } from "../../running/examples.ts";
import type { JudgedResult } from "../../running/run-job.ts";
import { parseInspectFlags } from "./inspect.ts";
import { runIfScript, solveJobs } from "./solve.ts";

export default async function run(invocation: Invocation): Promise<void> {
  const { args, flags, report } = invocation;
  const options = { ...hostOptionsOf(invocation), inspect: parseInspectFlags(flags) };
  const isAll = flags.has("all");
  const target = args[0] ?? (isAll ? undefined : currentDay(options.project));
  if (isAll === (target !== undefined))
    throw usageError("Name one puzzle, as in aoc run 2020/15, or use --all.");
  const isSeveral = target === undefined || isYear(target);
  if (isSeveral && ["input", "text", "watch"].some((flag) => flags.has(flag)))
    throw usageError(
      "--input, --text and --watch are for one puzzle. Name it, as in aoc run 2020/15.",
    );
  const runFlags: JobFlags = {
    ...flags.job(),
    part: flags.part(),
    strategy: flags.one("strategy"),
  };
  const fileFlags = flags.file(isFileName(target ?? ""));

  if (flags.has("watch")) {
    flags.assertExclusive("watch", "json");
    if (runFlags.input === "-")
      throw usageError("--watch can't read standard input again. Use --input FILE.");
    const { watch } = await import("./watch.ts");
    return watch(resolvePlugin(options, target!, fileFlags), runFlags, options, report);
  }

  const plugins = isSeveral
    ? chooseDays(options, target, (error) => report.fail(error))
    : [resolvePlugin(options, target, fileFlags)];
  const resultsByDay: JudgedResult[][] = [];
  for (const plugin of plugins) {
    const solve = (host: PluginHost): Promise<JudgedResult[]> =>
      runPlugin(host, runFlags, isSeveral, report);
    await report.attempt(async () =>
      resultsByDay.push(await PluginHost.use(plugin, options, solve)),
    );
  }
  if (isSeveral) report.line(`\n${totalsLine(resultsByDay)}`);
}

async function runPlugin(
  host: PluginHost,
  flags: JobFlags,
  isOneOfSeveral: boolean,
  report: Report,
): Promise<JudgedResult[]> {
  const { plugin } = host;
  // A lone plugin has the two sandboxes that `bin/aoc.cjs` has started.
  if (isOneOfSeveral) host.prewarm(flags.part ? 1 : 2);
  // A file's heading comes first, because a script prints while it loads.
  if (plugin.isFile) report.line(puzzleHeading(plugin));
  if (await runIfScript(host, flags, report)) return [];
  const puzzle = await host.outline();
  if (isOneOfSeveral && flags.part && !puzzle.parts.some(({ part }) => part === flags.part))
    return [];
  const jobs = await planJobs(host, puzzle, await loadUserInput(flags, plugin), flags);
  if (!plugin.isFile) report.line(puzzleHeading(plugin));
  for (const note of jobs[0]
    ? exampleNotes(jobs[0].input, plugin, flags.example !== undefined)
    : [])
    report.status.note(note);
  return solveJobs(host, jobs, flags, report);
}

function totalsLine(resultsByDay: readonly JudgedResult[][]): string {
  const isSolved = ({ answer }: JudgedResult): boolean => answer !== null;
  const solved = resultsByDay.flat().filter(isSolved);
  const days = resultsByDay.filter((results) => results.some(isSolved)).length;
  const ms = solved.reduce((total, result) => total + result.ms + result.parseMs, 0);
  return `Total: ${pluralize(solved.length, "answer")} for ${pluralize(days, "day")}, in ${formatDuration(ms)} with parsing`;
}
