/** `aoc run --watch`: after each save, runs the examples that aren't slow and then the input. */

import {
  type Job,
  type PartNumber,
  type PuzzleOutline,
  resolveUserPath,
} from "@aoc-workbench/core/host";
import {
  chooseParts,
  type DayPlugin,
  type HostOptions,
  type JobFlags,
  loadUserInput,
  type Plugin,
  type PluginHost,
  partExamples,
  planJobs,
} from "@aoc-workbench/runner";
import { storedPath } from "@aoc-workbench/store";
import {
  formatClockTime,
  oneLine,
  paint,
  puzzleHeading,
  type Report,
} from "@aoc-workbench/terminal";
import { formatVerdicts, jobLabel, skippedLine } from "../../output/verdicts.ts";
import {
  canFail,
  emptyExampleNote,
  isPageExample,
  noInputNote,
  quickExampleJobs,
} from "../../running/examples.ts";
import { runJob, SHORT_TIMEOUT } from "../../running/run-job.ts";
import type { FileWatcher } from "../../watching/file-watcher.ts";
import { rerunOnChange } from "../../watching/rerun.ts";
import { runIfScript, solveJobs } from "./solve.ts";

export function watch(
  plugin: Plugin,
  flags: JobFlags,
  options: HostOptions,
  report: Report,
): Promise<void> {
  let isFirstRound = true;
  return rerunOnChange(plugin, options, async (host, watcher) => {
    report.clear();
    if (!isFirstRound) report.line();
    isFirstRound = false;
    const clockTime = formatClockTime(new Date());
    report.line(`${puzzleHeading(host.plugin)}  ${paint("dim", clockTime)}`);
    await report.attempt(() => runRound(host, watcher, flags, report));
    report.status.note("Watching for changes. Ctrl-C ends.");
  });
}

/** Runs the examples and then the input, and adds their files to the watcher. */
async function runRound(
  host: PluginHost,
  watcher: FileWatcher,
  flags: JobFlags,
  report: Report,
): Promise<void> {
  const { plugin, project } = host;
  const inputPath = flags.input === undefined ? plugin.inputPath : resolveUserPath(flags.input);
  watcher.add(inputPath);
  if (!plugin.isFile) watcher.add(storedPath(project, plugin as DayPlugin, "examples.json"));

  const ranAsScript = await runIfScript(host, flags, report);
  if (ranAsScript) return;
  const puzzle = await host.outline();
  watcher.addExampleFiles(puzzle);

  // `--example N` runs that one example in the place of the input, and no other.
  const isOneExample = typeof flags.example === "number";
  if (!isOneExample) {
    for (const { part } of chooseParts(puzzle, flags.part)) {
      await report.attempt(() => runExamples(host, puzzle, part, flags, report));
    }
  }

  const userInput = await loadUserInput(flags, plugin);
  if (userInput || isOneExample) {
    await solveJobs(host, await planJobs(host, puzzle, userInput, flags), flags, report);
  } else if (flags.example === undefined) {
    report.line(skippedLine(noInputNote(inputPath)));
  }
}

async function runExamples(
  host: PluginHost,
  puzzle: PuzzleOutline,
  part: PartNumber,
  flags: JobFlags,
  report: Report,
): Promise<void> {
  const examples = await partExamples(host, puzzle, part, { usesCachedPage: true });
  const jobs = await quickExampleJobs(examples, flags.strategy);
  if (jobs.length === 0 && !host.plugin.isFile) {
    report.line(skippedLine(`part ${part} has no example to try`));
  }
  for (const job of jobs) {
    const emptyNote = emptyExampleNote(job.input);
    if (emptyNote) report.line(skippedLine(emptyNote));
    else await runExample(host, job, report);
  }
}

async function runExample(host: PluginHost, job: Job, report: Report): Promise<void> {
  // An example's time is not shown, so the next run's sandbox may boot during this one.
  host.prewarm(2);
  const result = await runJob(host, job, canFail(job) ? {} : SHORT_TIMEOUT);
  const { error } = result;
  // A page example that expects no answer may not even be an input, so its error fails nothing.
  if (error && isPageExample(job.input.example) && !canFail(job)) {
    const [firstLine = ""] = error.cause.split("\n");
    report.line(skippedLine(`${jobLabel(job)}: ${oneLine(firstLine)}`));
    return;
  }
  if (error) report.fail(error);
  report.line(formatVerdicts([result]));
}
