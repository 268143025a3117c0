/**
 * `aoc run --watch`. It polls the fingerprints that the bundle cache goes by. That is the same on every
 * file system, sees a save by rename, and can't miss a save made while a round is starting.
 */

import { exampleCases, fromUser, isAocError, type PuzzleOutline, shown } from "@aoc-workbench/core/host";
import {
  BuildError,
  chooseParts,
  examplePath,
  fingerprint,
  type HostOptions,
  type Plugin,
  PluginHost,
  unchanged,
  userInput,
} from "@aoc-workbench/runner";
import { storedInputPath } from "@aoc-workbench/store";
import { paint, puzzleHeading } from "@aoc-workbench/terminal";
import { planRuns, type RunOptions, solveRuns } from "../../solving/runs.ts";
import { exampleJob, judge } from "../../solving/verdicts.ts";

const POLL_MS = 100;

/** Fingerprints by path, each taken no later than the file was read. */
type Watched = Record<string, string>;

export async function watch(plugin: Plugin, options: RunOptions, hostOptions: HostOptions): Promise<never> {
  for (;;) {
    const host = new PluginHost(plugin, hostOptions);
    const watched: Watched = {};
    const round = runRound(host, watched, options);
    do await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    while (unchanged(watched));
    await host.close();
    await round;
    options.report.line();
  }
}

async function runRound(host: PluginHost, watched: Watched, options: RunOptions): Promise<void> {
  const { project, report } = options;
  const { plugin } = host;
  const inputPath = options.input === undefined ? storedInputPath(project, plugin) : fromUser(options.input);
  watched[inputPath] = fingerprint(inputPath);
  report.line(`${puzzleHeading(plugin)}  ${paint("dim", new Date().toTimeString().slice(0, 8))}`);

  try {
    const { sources } = await host
      .build()
      .catch((error: unknown) => (error instanceof BuildError ? error : { sources: {} }));
    Object.assign(watched, sources);
    const puzzle = await host.outline();
    for (const path of puzzle.examples.map(examplePath)) if (path) watched[path] = fingerprint(path);
    if (typeof options.example !== "number") await report.attempt(() => runExamples(host, puzzle, options));

    const own = await userInput(options, project, plugin);
    if (own || typeof options.example === "number") {
      await solveRuns(host, await planRuns(host, puzzle, own, options), report, []);
    } else if (options.example === undefined)
      report.status.note(`No input is stored. Yours goes in ${shown(inputPath)}`);
  } catch (error) {
    if (isAocError(error) && error.code === "STOPPED") return;
    report.status.error((error as Error).message);
  }
  report.status.note("Watching for changes. Ctrl-C ends.");
}

async function runExamples(host: PluginHost, puzzle: PuzzleOutline, options: RunOptions): Promise<void> {
  const parts = chooseParts(puzzle, options.part).map(({ part }) => part);
  for (const each of exampleCases(puzzle)) {
    const strategy = each.strategies.find(({ name }) => name === options.strategy) ?? each.strategies[0];
    if (each.slow || !parts.includes(each.part) || strategy === undefined) continue;
    const job = await exampleJob(puzzle, each);
    if (job) await judge(host, job, [strategy.name], options.report);
    else
      options.report.line(
        paint("dim", `  - example ${each.number}, part ${each.part}: the example is empty`),
      );
  }
}
