import {
  displayPath,
  isAocError,
  type PartNumber,
  type PartOutline,
  type PuzzleOutline,
} from "@aoc-workbench/core/host";
import { loadStoredInput, type PluginHost } from "@aoc-workbench/runner";
import { emptyExampleNote, quickExampleJobs } from "../../running/examples.ts";
import { defaultJob } from "../../running/jobs.ts";
import type { Outcome, Run } from "./state/state.ts";

/** Plans each part's quick examples, and then its input. A run that can't start has its outcome already. */
export async function planRuns(host: PluginHost, puzzle: PuzzleOutline): Promise<Run[]> {
  const runs: Run[] = [];
  for (const outline of puzzle.parts) {
    const { part } = outline;
    const examples = await planExampleRuns(host, puzzle, part).catch((error) => [
      finishedRun(part, true, failedOutcome(error)),
    ]);
    const input = await planInputRun(host, puzzle, outline).catch((error) =>
      finishedRun(part, false, failedOutcome(error)),
    );
    const exampleAnswers = [
      ...puzzle.examples.map(({ answers }) => answers[part]),
      ...examples.map(({ job }) => job?.expected),
    ];
    runs.push(...examples, { ...input, exampleAnswers });
  }
  return runs;
}

/** Drops the error's subject unless it is a file, because the screen shows the run's label beside it. */
export function failedOutcome(error: unknown): Outcome & { readonly message: string } {
  if (!isAocError(error)) return { kind: "failed", message: String(error) };
  const isAboutFile = /\.\w+$/.test(error.subject ?? "");
  return { kind: "failed", message: isAboutFile ? error.message : error.withSubject("").message };
}

async function planExampleRuns(host: PluginHost, puzzle: PuzzleOutline, part: PartNumber): Promise<Run[]> {
  const jobs = await quickExampleJobs(host, puzzle, part);
  if (jobs.length === 0)
    return [finishedRun(part, true, { kind: "skipped", message: `part ${part} has no example to try` })];
  return jobs.map((job, index) => {
    const { input, params } = job;
    const message = emptyExampleNote(input);
    if (message !== undefined) return finishedRun(part, true, { kind: "skipped", message });
    const id = JSON.stringify([part, index, params, input.text]);
    return { id, part, isExample: true, name: input.name, job };
  });
}

async function planInputRun(host: PluginHost, puzzle: PuzzleOutline, outline: PartOutline): Promise<Run> {
  const { part } = outline;
  const input = await loadStoredInput(host.plugin);
  const message = `No input is stored. Yours goes in ${displayPath(host.plugin.inputPath)}`;
  if (input === undefined) return finishedRun(part, false, { kind: "skipped", message });
  const job = defaultJob(puzzle, outline, input);
  return { id: `input ${part}`, part, isExample: false, name: "your input", job };
}

function finishedRun(part: PartNumber, isExample: boolean, outcome: Outcome): Run {
  const name = isExample ? "example" : "your input";
  return { id: JSON.stringify([part, name, outcome]), part, isExample, name, outcome };
}
