/** `aoc run`: solves one puzzle or file, or several days with a total. */

import { sum } from "@aoc-workbench/core";
import { type PuzzleOutline, usageError } from "@aoc-workbench/core/host";
import {
  chooseDays,
  currentDay,
  type HostOptions,
  isFileName,
  isYear,
  type JobFlags,
  loadUserInput,
  type Plugin,
  PluginHost,
  type Project,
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
  const { flags, report } = invocation;
  const options = { ...hostOptionsOf(invocation), inspect: parseInspectFlags(flags) };
  const target = chooseTarget(invocation, options.project);
  const isSeveral = target === undefined || isYear(target);
  if (isSeveral && ["input", "text", "watch"].some((flag) => flags.has(flag))) {
    throw usageError(
      "--input, --text and --watch are for one puzzle. Name it, as in aoc run 2020/15.",
    );
  }
  const jobFlags = { ...flags.job(), part: flags.part(), strategy: flags.one("strategy") };
  const fileFlags = flags.file(isFileName(target ?? ""));

  if (isSeveral) {
    const days = chooseDays(options, target, (error) => report.fail(error));
    await runSeveral(days, jobFlags, options, report);
  } else if (flags.has("watch")) {
    flags.assertExclusive("watch", "json");
    if (jobFlags.input === "-") {
      throw usageError("--watch can't read standard input again. Use --input FILE.");
    }
    const { watch } = await import("./watch.ts");
    await watch(resolvePlugin(options, target, fileFlags), jobFlags, options, report);
  } else {
    const plugin = resolvePlugin(options, target, fileFlags);
    await report.attempt(() =>
      PluginHost.use(plugin, options, (host) => runOne(host, jobFlags, report)),
    );
  }
}

/** Returns the puzzle, year or file to run, or `undefined` for every day. */
function chooseTarget({ args, flags }: Invocation, project: Project): string | undefined {
  const message = "Name one puzzle, as in aoc run 2020/15, or use --all.";
  if (flags.has("all")) {
    if (args.length > 0) throw usageError(message);
    return undefined;
  }
  const target = args[0] ?? currentDay(project);
  if (target === undefined) throw usageError(message);
  return target;
}

/** Runs the one day or file that was named, in the sandboxes that `bin/aoc.cjs` has started. */
async function runOne(host: PluginHost, flags: JobFlags, report: Report): Promise<void> {
  // A file's heading comes first, because a script prints while it loads.
  if (host.plugin.isFile) report.line(puzzleHeading(host.plugin));
  const ranAsScript = await runIfScript(host, flags, report);
  if (!ranAsScript) await solveParts(host, await host.outline(), flags, report);
}

/** Runs the days one after another. One day's failure doesn't stop the next. */
async function runSeveral(
  days: readonly Plugin[],
  flags: JobFlags,
  options: HostOptions,
  report: Report,
): Promise<void> {
  const resultsByDay: JudgedResult[][] = [];
  async function runDay(host: PluginHost): Promise<void> {
    // Each part takes a sandbox.
    host.prewarm(flags.part ? 1 : 2);
    const puzzle = await host.outline();
    const lacksPart = flags.part && !puzzle.parts.some(({ part }) => part === flags.part);
    if (!lacksPart) resultsByDay.push(await solveParts(host, puzzle, flags, report));
  }
  for (const day of days) await report.attempt(() => PluginHost.use(day, options, runDay));
  report.line(`\n${totalsLine(resultsByDay)}`);
}

async function solveParts(
  host: PluginHost,
  puzzle: PuzzleOutline,
  flags: JobFlags,
  report: Report,
): Promise<JudgedResult[]> {
  const { plugin } = host;
  const jobs = await planJobs(host, puzzle, await loadUserInput(flags, plugin), flags);
  if (!plugin.isFile) report.line(puzzleHeading(plugin));
  if (jobs[0]) {
    for (const note of exampleNotes(jobs[0].input, plugin, flags)) report.status.note(note);
  }
  return solveJobs(host, jobs, flags, report);
}

function totalsLine(resultsByDay: readonly JudgedResult[][]): string {
  const isSolved = ({ answer }: JudgedResult): boolean => answer !== null;
  const solved = resultsByDay.flat().filter(isSolved);
  const solvedDays = resultsByDay.filter((results) => results.some(isSolved));
  const answers = pluralize(solved.length, "answer");
  const days = pluralize(solvedDays.length, "day");
  const time = formatDuration(sum(solved.map(({ ms, parseMs }) => ms + parseMs)));
  return `Total: ${answers} for ${days}, in ${time} with parsing`;
}
