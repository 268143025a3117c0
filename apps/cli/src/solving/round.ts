import { displayPath, resolveUserPath } from "@aoc-workbench/core/host";
import { chooseParts, type DayPlugin, examplePath, type PluginHost, userInput } from "@aoc-workbench/runner";
import { storedExamplesPath } from "@aoc-workbench/store";
import { paint } from "@aoc-workbench/terminal";
import { quickExamples, tryExample } from "./examples.ts";
import { planRuns, type RunOptions, solveRuns } from "./runs.ts";
import { tryAsScript } from "./script.ts";
import type { Watched } from "./watched.ts";

/** The quick examples, and then the input. Only a stop makes it reject. */
export async function runRound(host: PluginHost, watched: Watched, options: RunOptions): Promise<void> {
  const { report } = options;
  const { plugin, project } = host;
  const inputPath = options.input === undefined ? plugin.inputPath : resolveUserPath(options.input);
  watched.add(inputPath);
  if (!plugin.isFile) watched.add(storedExamplesPath(project, plugin as DayPlugin));

  await report.attempt(async () => {
    if (await tryAsScript(host, options)) return;
    const puzzle = await host.outline();
    for (const path of puzzle.examples.map(examplePath)) if (path) watched.add(path);
    const isOneExample = typeof options.example === "number";
    for (const part of isOneExample ? [] : chooseParts(puzzle, options.part)) {
      await report.attempt(async () => {
        const questions = await quickExamples(host, puzzle, part, options.strategy);
        for (const question of questions) await tryExample(host, question, report);
        if (questions.length === 0 && !plugin.isFile)
          report.line(paint("dim", `  - part ${part.part} has no example to try`));
      });
    }

    const own = await userInput(options, plugin);
    if (own || isOneExample) await solveRuns(host, await planRuns(host, puzzle, own, options), options, []);
    else if (options.example === undefined)
      report.line(paint("dim", `  - No input is stored. Yours goes in ${displayPath(inputPath)}`));
  });
}
