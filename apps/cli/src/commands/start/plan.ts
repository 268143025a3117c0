import { isAocError, type PartNumber, type PuzzleOutline } from "@aoc-workbench/core/host";
import {
  loadStoredInput,
  type PartExamples,
  type PluginHost,
  partExamples,
  planJobs,
} from "@aoc-workbench/runner";
import {
  canFail,
  emptyExampleNote,
  noInputNote,
  quickExampleJobs,
} from "../../running/examples.ts";
import type { Outcome, Run } from "./state/state.ts";

type RunName = Pick<Run, "isExample" | "name">;

const ANY_EXAMPLE: RunName = { isExample: true, name: "example" };
const THE_INPUT: RunName = { isExample: false, name: "your input" };

/**
 * Lists the runs: each part's quick examples, and then its input. It never throws. A run that can't
 * start has its outcome already, which says why.
 */
export async function planRuns(host: PluginHost, puzzle: PuzzleOutline): Promise<Run[]> {
  const runs: Run[] = [];
  for (const { part } of puzzle.parts) {
    let exampleJobs: PartExamples["jobs"] = [];
    try {
      const outline = await partExamples(host, puzzle, part);
      exampleJobs = outline.jobs;
      runs.push(...(await planExampleRuns(outline, part)));
    } catch (error) {
      runs.push(finishedRun(part, ANY_EXAMPLE, failedOutcome(error)));
    }
    runs.push({ ...(await planInputRun(host, puzzle, part)), exampleJobs });
  }
  return runs;
}

/** Drops the error's subject unless it is a file, because the screen shows the run's label. */
export function failedOutcome(error: unknown): Outcome & { readonly message: string } {
  if (!isAocError(error)) return { kind: "failed", message: String(error) };
  const isAboutFile = /\.\w+$/.test(error.subject ?? "");
  return { kind: "failed", message: isAboutFile ? error.message : error.withSubject("").message };
}

async function planExampleRuns(outline: PartExamples, part: PartNumber): Promise<Run[]> {
  const skip = (message: string): Run =>
    finishedRun(part, ANY_EXAMPLE, { kind: "skipped", message });
  const jobs = await quickExampleJobs(outline);
  if (jobs.length === 0) return [skip(`part ${part} has no example to try`)];

  // An example that can't fail goes last, since it might never end.
  const inOrder = [...jobs.filter(canFail), ...jobs.filter((job) => !canFail(job))];
  return inOrder.map((job): Run => {
    const { input, params } = job;
    const note = emptyExampleNote(input);
    if (note) return skip(note);
    const position = outline.examples.indexOf(input.example!);
    const id = JSON.stringify([part, position, params, input.text]);
    return { id, part, isExample: true, name: input.name, job };
  });
}

async function planInputRun(
  host: PluginHost,
  puzzle: PuzzleOutline,
  part: PartNumber,
): Promise<Run> {
  try {
    const input = await loadStoredInput(host.plugin);
    if (input === undefined) {
      const message = noInputNote(host.plugin.inputPath);
      return finishedRun(part, THE_INPUT, { kind: "skipped", message });
    }
    const [job] = await planJobs(host, puzzle, input, { part, params: {} });
    return { id: `input ${part}`, part, ...THE_INPUT, job };
  } catch (error) {
    return finishedRun(part, THE_INPUT, failedOutcome(error));
  }
}

function finishedRun(part: PartNumber, { isExample, name }: RunName, outcome: Outcome): Run {
  return { id: JSON.stringify([part, name, outcome]), part, isExample, name, outcome };
}
