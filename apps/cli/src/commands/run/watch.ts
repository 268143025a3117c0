import { exampleCases, fromUser, isAocError, type PuzzleOutline, shown } from "@aoc-workbench/core/host";
import {
  chooseParts,
  examplePath,
  type HostOptions,
  type Plugin,
  type PluginHost,
  userInput,
} from "@aoc-workbench/runner";
import { paint, puzzleHeading } from "@aoc-workbench/terminal";
import { planRuns, type RunOptions, solveRuns } from "../../solving/runs.ts";
import { exampleJob, judge } from "../../solving/verdicts.ts";
import { type Watched, watchRounds } from "../../solving/watching.ts";
import { showScript } from "./script.ts";

export function watch(plugin: Plugin, options: RunOptions, hostOptions: HostOptions): Promise<never> {
  let rounds = 0;
  return watchRounds(plugin, hostOptions, (host, watched) => {
    if (rounds++ > 0) options.report.line();
    return runRound(host, watched, options);
  });
}

async function runRound(host: PluginHost, watched: Watched, options: RunOptions): Promise<void> {
  const { report } = options;
  const { plugin } = host;
  const inputPath = options.input === undefined ? plugin.inputPath : fromUser(options.input);
  watched.add(inputPath);
  report.line(`${puzzleHeading(plugin)}  ${paint("dim", new Date().toTimeString().slice(0, 8))}`);

  try {
    const puzzle = await host.outline();
    if (puzzle.scriptMs !== undefined) showScript(puzzle.scriptMs, report);
    for (const path of puzzle.examples.map(examplePath)) if (path) watched.add(path);
    if (typeof options.example !== "number") await report.attempt(() => runExamples(host, puzzle, options));

    const own = await userInput(options, plugin);
    if (own || typeof options.example === "number") {
      await solveRuns(host, await planRuns(host, puzzle, own, options), report, []);
    } else if (options.example === undefined && puzzle.scriptMs === undefined)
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
