import {
  displayPath,
  isAocError,
  type PartNumber,
  type PartOutline,
  type PuzzleOutline,
  resolveParams,
} from "@aoc-workbench/core/host";
import { type PluginHost, storedInput } from "@aoc-workbench/runner";
import { emptyExampleNote, quickExampleJobs } from "../../running/examples.ts";
import { chooseStrategy } from "../../running/jobs.ts";
import type { Outcome, Run } from "./state/state.ts";

/** Every part's quick examples, and then its input. What can't be run has its outcome already. */
export async function planRuns(host: PluginHost, puzzle: PuzzleOutline): Promise<Run[]> {
  const runs: Run[] = [];
  for (const outline of puzzle.parts) {
    const { part } = outline;
    const examples = await exampleRuns(host, puzzle, part).catch((error) => [
      unrunnable(part, true, failure(error)),
    ]);
    const input = await inputRun(host, puzzle, outline).catch((error) =>
      unrunnable(part, false, failure(error)),
    );
    const exampleAnswers = [
      ...puzzle.examples.map(({ answers }) => answers[part]),
      ...examples.map(({ job }) => job?.expected),
    ];
    runs.push(...examples, { ...input, exampleAnswers });
  }
  return runs;
}

/** The label of a run stands beside its failure, so only a file's name is kept in front. */
export function failure(error: unknown): Outcome & { readonly message: string } {
  if (!isAocError(error)) return { kind: "failed", message: String(error) };
  const isOfFile = /\.\w+$/.test(error.subject ?? "");
  return { kind: "failed", message: isOfFile ? error.message : error.about("").message };
}

async function exampleRuns(host: PluginHost, puzzle: PuzzleOutline, part: PartNumber): Promise<Run[]> {
  const jobs = await quickExampleJobs(host, puzzle, part);
  if (jobs.length === 0)
    return [unrunnable(part, true, { kind: "skipped", message: `part ${part} has no example to try` })];
  return jobs.map((job, index) => {
    const { input, params } = job;
    const message = emptyExampleNote(input);
    if (message !== undefined) return unrunnable(part, true, { kind: "skipped", message });
    const id = JSON.stringify([part, index, params, input.text]);
    return { id, part, isExample: true, name: input.name, job };
  });
}

async function inputRun(host: PluginHost, puzzle: PuzzleOutline, outline: PartOutline): Promise<Run> {
  const { part } = outline;
  const input = await storedInput(host.plugin);
  const message = `No input is stored. Yours goes in ${displayPath(host.plugin.inputPath)}`;
  if (input === undefined) return unrunnable(part, false, { kind: "skipped", message });
  const params = resolveParams(puzzle, part);
  const job = { part, strategy: chooseStrategy(outline, params), input, params, expected: undefined };
  return { id: `input ${part}`, part, isExample: false, name: "your input", job };
}

function unrunnable(part: PartNumber, isExample: boolean, outcome: Outcome): Run {
  const name = isExample ? "example" : "your input";
  return { id: JSON.stringify([part, name, outcome]), part, isExample, name, outcome };
}
