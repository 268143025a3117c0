import {
  displayPath,
  isAocError,
  type PartNumber,
  type PuzzleOutline,
} from "@aoc-workbench/core/host";
import {
  loadStoredInput,
  type PartExamples,
  type PluginHost,
  partExamples,
  planJobs,
} from "@aoc-workbench/runner";
import { canFail, emptyExampleNote, quickExampleJobs } from "../../running/examples.ts";
import type { Outcome, Run } from "./state/state.ts";

/** Plans each part's quick examples, and then its input. A run that can't start has its outcome already. */
export async function planRuns(host: PluginHost, puzzle: PuzzleOutline): Promise<Run[]> {
  const runs: Run[] = [];
  for (const { part } of puzzle.parts) {
    const fail = (isExample: boolean) => (error: unknown) =>
      finishedRun(part, isExample, failedOutcome(error));
    const list = partExamples(host, puzzle, part);
    const examples = await list.then((each) => planExampleRuns(each, part)).catch(fail(true));
    const exampleJobs = await list.then(({ jobs }) => jobs).catch(() => []);
    const input = await planInputRun(host, puzzle, part).catch(fail(false));
    runs.push(...[examples].flat(), { ...input, exampleJobs });
  }
  return runs;
}

/** Drops the error's subject unless it is a file, because the screen shows the run's label beside it. */
export function failedOutcome(error: unknown): Outcome & { readonly message: string } {
  if (!isAocError(error)) return { kind: "failed", message: String(error) };
  const isAboutFile = /\.\w+$/.test(error.subject ?? "");
  return { kind: "failed", message: isAboutFile ? error.message : error.withSubject("").message };
}

async function planExampleRuns(list: PartExamples, part: PartNumber): Promise<Run[]> {
  // An example that can't fail goes last, since it might never end.
  const jobs = (await quickExampleJobs(list)).sort(
    (a, b) => Number(canFail(b)) - Number(canFail(a)),
  );
  const skip = (message: string): Run => finishedRun(part, true, { kind: "skipped", message });
  if (jobs.length === 0) return [skip(`part ${part} has no example to try`)];
  return jobs.map((job): Run => {
    const { input, params } = job;
    const note = emptyExampleNote(input);
    const id = JSON.stringify([part, list.examples.indexOf(input.example!), params, input.text]);
    return note ? skip(note) : { id, part, isExample: true, name: input.name, job };
  });
}

async function planInputRun(
  host: PluginHost,
  puzzle: PuzzleOutline,
  part: PartNumber,
): Promise<Run> {
  const input = await loadStoredInput(host.plugin);
  const message = `No input is stored. Yours goes in ${displayPath(host.plugin.inputPath)}`;
  if (input === undefined) return finishedRun(part, false, { kind: "skipped", message });
  const [job] = await planJobs(host, puzzle, input, { part, params: {} });
  return { id: `input ${part}`, part, isExample: false, name: "your input", job };
}

function finishedRun(part: PartNumber, isExample: boolean, outcome: Outcome): Run {
  const name = isExample ? "example" : "your input";
  return { id: JSON.stringify([part, name, outcome]), part, isExample, name, outcome };
}
