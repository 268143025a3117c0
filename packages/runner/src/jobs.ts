/** Turns flags into jobs, and refuses a bad choice before anything runs. */

import { InputError } from "@aoc-workbench/core";
import {
  type Example,
  type Input,
  type Job,
  type ParamValues,
  type PartNumber,
  type PartOutline,
  type PuzzleOutline,
  resolveParams,
  usageError,
} from "@aoc-workbench/core/host";
import { chooseExample, type InputFlags, loadExampleInput } from "./input.ts";

export interface JobFlags extends InputFlags {
  readonly params: ParamValues;
}

export function chooseParts(puzzle: PuzzleOutline, part: PartNumber | undefined): readonly PartOutline[] {
  const parts = puzzle.parts.filter((each) => (part ?? each.part) === each.part);
  if (parts.length > 0 || part === undefined) return parts;
  const choices = puzzle.parts.map((each) => each.part).join(", ");
  throw usageError(
    `This day has no part ${part}. ${choices ? `Choose from: ${choices}.` : "Add it to definePuzzle."}`,
  );
}

export function assertKnownStrategies(names: readonly string[], wanted: readonly string[]): void {
  const known = new Set(names);
  const unknown = wanted.find((name) => !known.has(name));
  if (unknown !== undefined)
    throw usageError(`Unknown strategy "${unknown}". Choose from: ${[...known].join(", ")}.`);
}

interface InputChoice {
  /** The user's own input, which is preferred to the example. */
  readonly own: Input | undefined;
  readonly example: Example | undefined;
  /** The path where the user's input would be stored. */
  readonly storedAt: string;
}

/** Chooses the input and the parameters. An example's answer is expected, unless `--param` has changed them. */
export async function planJob(
  puzzle: PuzzleOutline,
  part: PartNumber,
  flags: JobFlags,
  choice: InputChoice,
): Promise<Omit<Job, "strategy">> {
  if (choice.own) {
    const params = resolveParams(puzzle, part, flags.params);
    return { part, input: choice.own, params, expected: undefined };
  }
  const example = chooseExample(puzzle, flags, choice.example);
  if (!example) {
    throw new InputError(
      `There is no input, and no example to run. Paste your input into ${choice.storedAt}, or use --input.`,
    );
  }
  const exampleParams = resolveParams(puzzle, part, example.params);
  const params = resolveParams(puzzle, part, { ...example.params, ...flags.params });
  const hasSameParams = Object.keys(params).every((name) => params[name] === exampleParams[name]);
  const expected = hasSameParams ? example.answers[part] : undefined;
  return { part, input: await loadExampleInput(puzzle, example), params, expected };
}
