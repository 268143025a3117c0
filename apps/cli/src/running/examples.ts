import {
  displayPath,
  type Example,
  exampleJobs,
  type Input,
  isBlank,
  isSlow,
  type Job,
  jobsPerStrategy,
  type PartNumber,
  type PuzzleOutline,
} from "@aoc-workbench/core/host";
import { examplePath, loadExampleInput, type Plugin, type PluginHost } from "@aoc-workbench/runner";
import { withFoundExample } from "./found-example.ts";

/** Reads the example of a job. Returns `undefined` for an example that has neither text nor answer yet. */
export async function loadExampleJob(
  puzzle: PuzzleOutline,
  job: Omit<Job<Example>, "strategy">,
): Promise<Omit<Job, "strategy"> | undefined> {
  const input = await loadExampleInput(puzzle, job.input);
  return isBlank(input.text) && job.expected === undefined ? undefined : { ...job, input };
}

/** Returns one job for each of a part's examples that isn't slow. If none has an answer, the page's example stands in. */
export async function quickExampleJobs(
  host: PluginHost,
  declared: PuzzleOutline,
  part: PartNumber,
  wantedStrategy?: string,
): Promise<Job[]> {
  const puzzle = await withFoundExample(host, declared, part, "answer");
  const quick = exampleJobs(puzzle).filter((job) => job.part === part && !isSlow(job));
  const loaded = await Promise.all(quick.map((job) => loadExampleJob(puzzle, job)));
  return loaded.flatMap((job) => {
    const jobs = job ? jobsPerStrategy(puzzle, job) : [];
    return jobs.find(({ strategy }) => strategy === wantedStrategy) ?? jobs[0] ?? [];
  });
}

/** Returns a note if the input is an example whose file is still empty. A failure on it would look like the solver's. */
export function emptyExampleNote({ example, name, text }: Input): string | undefined {
  const path = example && examplePath(example);
  return path && isBlank(text) ? `${name} is empty. Paste it into ${displayPath(path)}` : undefined;
}

/** Returns what the user should know when a command runs on an example. */
export function exampleNotes(input: Input, plugin: Plugin, wasRequested: boolean): string[] {
  const { example, name } = input;
  if (example === undefined) return [];
  const title = example.isGuessed ? `the ${name}` : name;
  return [
    !wasRequested &&
      `No input is stored, so this is ${title}. Yours goes in ${displayPath(plugin.inputPath)}`,
    wasRequested && example.isGuessed && "This is the example that was found on the page.",
    emptyExampleNote(input),
  ].filter((note) => typeof note === "string");
}
