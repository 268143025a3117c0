import type { Example, ParamValues, PartNumber, PuzzleOutline } from "../puzzle.ts";
import { exceededLimit, resolveParams } from "./params.ts";

/** What the user has chosen for a job. At most one of `input`, `text` and `example` is set. */
export interface InputFlags {
  readonly input?: string | undefined;
  readonly text?: string | undefined;
  /** An example's number, or "main" for a bare `--example`, which takes the part's usual one. */
  readonly example?: number | "main" | undefined;
  readonly params: ParamValues;
}

/** A text to solve, and where it comes from. */
export interface Input {
  readonly source: "example" | "stored" | "file" | "stdin" | "text";
  /** The input's name in messages, such as `example 2` or its path. */
  readonly name: string;
  /** The text without its final line ends. */
  readonly text: string;
  /** The final line ends. A solver in a user's own file, as opposed to a day, gets them too. */
  readonly ending: string;
  /** Whether this is the `input.txt` beside a user's own file, taken as no flag named another. */
  readonly isFileDefault?: boolean;
  /** Whether the text is an example's, whatever its source. */
  readonly isExample?: boolean;
  readonly example?: Example;
}

/**
 * One call of a solver: a strategy of a part, on an input. In a `Job<Example>`, the input is an
 * example whose text may not have been read yet.
 */
export interface Job<Source = Input> {
  readonly part: PartNumber;
  readonly strategy: string;
  readonly input: Source;
  readonly params: ParamValues;
  /** The answer that the solver must give, if one is known. */
  readonly expected: string | undefined;
}

/**
 * Returns a copy of a job for each strategy whose limits admit the job's parameters. The default
 * strategy comes first.
 */
export function jobsPerStrategy<Source>(
  puzzle: PuzzleOutline,
  job: Omit<Job<Source>, "strategy">,
): Job<Source>[] {
  const strategies = puzzle.parts.find(({ part }) => part === job.part)?.strategies ?? [];
  return strategies
    .filter((strategy) => !exceededLimit(strategy, job.params))
    .map(({ name }) => ({ ...job, strategy: name }));
}

/**
 * Returns a job for each example and each part whose answer it gives. An example that gives no
 * answer at all has a job for every part.
 */
export function exampleJobs(puzzle: PuzzleOutline): Omit<Job<Example>, "strategy">[] {
  return puzzle.examples.flatMap((example) => {
    const hasNoAnswer = Object.keys(example.answers).length === 0;
    return puzzle.parts
      .filter(({ part }) => hasNoAnswer || example.answers[part] !== undefined)
      .map(({ part }) => ({
        part,
        input: example,
        params: resolveParams(puzzle, part, example.params),
        expected: example.answers[part],
      }));
  });
}

export function isSlow({ input, part }: Pick<Job<Example>, "input" | "part">): boolean {
  return input.slowParts.includes(part);
}
