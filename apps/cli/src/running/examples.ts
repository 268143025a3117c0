/** Turns a part's examples into jobs, and words the notes that commands print about them. */

import {
  displayPath,
  type Example,
  type Input,
  type InputFlags,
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

/** Reads a job's example. Returns `undefined` if that has neither a text nor an answer yet. */
export async function loadExampleJob(
  puzzle: PuzzleOutline,
  job: Omit<Job<Example>, "strategy">,
): Promise<Omit<Job, "strategy"> | undefined> {
  const input = await loadExampleInput(puzzle, job.input);
  return isBlank(input.text) && job.expected === undefined ? undefined : { ...job, input };
}

/**
 * Returns one job for each example that isn't slow. It uses the wanted strategy where that can take
 * the example, and otherwise the first that can.
 */
export async function quickExampleJobs(
  examples: PartExamples,
  wantedStrategy?: string,
): Promise<Job[]> {
  async function toJob(unread: PartExamples["jobs"][number]): Promise<Job | undefined> {
    const job = await loadExampleJob(examples, unread).catch((error: unknown) => {
      // An example that can't be read matters only if it expects an answer.
      if (canFail(unread)) throw error;
    });
    if (!job) return undefined;
    const choices = jobsPerStrategy(examples, job);
    return choices.find(({ strategy }) => strategy === wantedStrategy) ?? choices[0];
  }
  const jobs = await Promise.all(examples.jobs.filter((job) => !isSlow(job)).map(toJob));
  return jobs.filter((job) => job !== undefined);
}

/** Whether an example expects an answer. Only then does its failure count against the solver. */
export function canFail({ expected }: Pick<Job, "expected">): boolean {
  return expected !== undefined;
}

/** Whether an example's text or answer was found on the puzzle's page, which sets `pageAdvice`. */
export function isPageExample(example: Pick<Example, "pageAdvice"> | undefined): boolean {
  return example?.pageAdvice !== undefined;
}

/** Returns a note if the input is an example's empty file, lest the solver get the blame. */
export function emptyExampleNote({ example, name, text }: Input): string | undefined {
  const path = example && examplePath(example);
  if (!path || !isBlank(text)) return undefined;
  return `${name} is empty. Paste it into ${displayPath(path)}`;
}

export function noInputNote(inputPath: string): string {
  return `No input is stored. Yours goes in ${displayPath(inputPath)}`;
}

/** Returns what the user should know if a command runs on an example. */
export function exampleNotes(input: Input, plugin: Plugin, flags: InputFlags): string[] {
  const notes: string[] = [];
  if (input.example === undefined) return notes;
  if (flags.example === undefined) {
    const inputPath = displayPath(plugin.inputPath);
    notes.push(`No input is stored, so this is ${input.name}. Yours goes in ${inputPath}`);
  } else if (isPageExample(input.example)) {
    notes.push("This is the example that was found on the page.");
  }
  const emptyNote = emptyExampleNote(input);
  if (emptyNote) notes.push(emptyNote);
  return notes;
}
