import {
  displayPath,
  type Example,
  type Input,
  isBlank,
  isSlow,
  type Job,
  jobsPerStrategy,
  type PuzzleOutline,
} from "@aoc-workbench/core/host";
import {
  examplePath,
  loadExampleInput,
  type PartExamples,
  type Plugin,
} from "@aoc-workbench/runner";

/** Reads the example of a job. Returns `undefined` for an example that has neither text nor answer yet. */
export async function loadExampleJob(
  puzzle: PuzzleOutline,
  job: Omit<Job<Example>, "strategy">,
): Promise<Omit<Job, "strategy"> | undefined> {
  const input = await loadExampleInput(puzzle, job.input);
  return isBlank(input.text) && job.expected === undefined ? undefined : { ...job, input };
}

/** Returns one job for each example that isn't slow. One that can't be read is an error only if it can fail. */
export async function quickExampleJobs(
  examples: PartExamples,
  wantedStrategy?: string,
): Promise<Job[]> {
  const load = (job: PartExamples["jobs"][number]): ReturnType<typeof loadExampleJob> =>
    loadExampleJob(examples, job).catch((error) =>
      job.expected === undefined ? undefined : Promise.reject(error),
    );
  const loaded = await Promise.all(examples.jobs.filter((job) => !isSlow(job)).map(load));
  return loaded.flatMap((job) => {
    const jobs = job ? jobsPerStrategy(examples, job) : [];
    return jobs.find(({ strategy }) => strategy === wantedStrategy) ?? jobs[0] ?? [];
  });
}

/** Whether an example's failure would cast doubt on the real answer. */
export function canFail({ expected }: Pick<Job, "expected">): boolean {
  return expected !== undefined;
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
  return [
    !wasRequested &&
      `No input is stored, so this is ${name}. Yours goes in ${displayPath(plugin.inputPath)}`,
    wasRequested &&
      example.pageAdvice !== undefined &&
      "This is the example that was found on the page.",
    emptyExampleNote(input),
  ].filter((note) => typeof note === "string");
}
