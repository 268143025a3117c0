import { displayPath, type Job, resolveUserPath } from "@aoc-workbench/core/host";
import {
  chooseParts,
  type DayPlugin,
  examplePath,
  type HostOptions,
  type JobFlags,
  loadUserInput,
  type Plugin,
  type PluginHost,
  partExamples,
  planJobs,
} from "@aoc-workbench/runner";
import { storedPath } from "@aoc-workbench/store";
import { oneLine, paint, puzzleHeading, type Report } from "@aoc-workbench/terminal";
import { formatVerdicts, jobLabel, skippedLine } from "../../output/verdicts.ts";
import { canFail, emptyExampleNote, quickExampleJobs } from "../../running/examples.ts";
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
  let rounds = 0;
  return rerunOnChange(plugin, options, async (host, watcher) => {
    report.clear();
    const time = paint("dim", new Date().toTimeString().slice(0, 8));
    report.line(`${rounds++ > 0 ? "\n" : ""}${puzzleHeading(host.plugin)}  ${time}`);
    await report.attempt(() => runRound(host, watcher, flags, report));
    report.status.note("Watching for changes. Ctrl-C ends.");
  });
}

/** Runs the quick examples and then the input, and adds their files to the watcher. */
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

  if (await runIfScript(host, flags, report)) return;
  const puzzle = await host.outline();
  for (const path of puzzle.examples.map(examplePath)) if (path) watcher.add(path);
  const isOneExample = typeof flags.example === "number";
  for (const { part } of isOneExample ? [] : chooseParts(puzzle, flags.part)) {
    await report.attempt(async () => {
      const jobs = await quickExampleJobs(
        await partExamples(host, puzzle, part, { usesCachedPage: true }),
        flags.strategy,
      );
      for (const job of jobs) {
        const note = emptyExampleNote(job.input);
        if (note) report.line(skippedLine(note));
        else await runExample(host, job, report);
      }
      if (jobs.length === 0 && !plugin.isFile)
        report.line(skippedLine(`part ${part} has no example to try`));
    });
  }

  const own = await loadUserInput(flags, plugin);
  if (own || isOneExample)
    await solveJobs(host, await planJobs(host, puzzle, own, flags), flags, report);
  else if (flags.example === undefined)
    report.line(skippedLine(`No input is stored. Yours goes in ${displayPath(inputPath)}`));
}

async function runExample(host: PluginHost, job: Job, report: Report): Promise<void> {
  // An example's time is not shown, so the next run's sandbox may boot during this one.
  host.prewarm(2);
  const result = await runJob(host, job, canFail(job) ? {} : SHORT_TIMEOUT);
  const { error } = result;
  // A page example with no answer to expect is a guess, and fails nothing.
  if (error && job.input.example?.pageAdvice && !canFail(job))
    return report.line(skippedLine(`${jobLabel(job)}: ${oneLine(error.cause.split("\n")[0]!)}`));
  if (error) report.fail(error);
  report.line(formatVerdicts([result]));
}
