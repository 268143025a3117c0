/** Turns flags into the calls to make, and refuses a bad choice before anything runs. */

import { InputError } from "@aoc-workbench/core";
import {
  type Example,
  type ParamValues,
  type PartNumber,
  type PartOutline,
  type PuzzleOutline,
  resolveParams,
  usageError,
} from "@aoc-workbench/core/host";
import { chooseExample, exampleInput, type Input, type InputFlags } from "./input.ts";

/** One part, ready to be given to a strategy. */
export interface Job {
  readonly part: PartNumber;
  readonly input: Input;
  readonly params: ParamValues;
  /** The example's own answer, unless `--param` has changed the question. */
  readonly expected: string | undefined;
}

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

export interface InputChoice {
  /** The user's own input, which comes first. */
  readonly own: Input | undefined;
  /** The example to fall back on. */
  readonly example: Example | undefined;
  /** Where the user's input would be stored. */
  readonly storedAt: string;
}

export async function planJob(
  puzzle: PuzzleOutline,
  part: PartNumber,
  flags: JobFlags,
  choice: InputChoice,
): Promise<Job> {
  if (choice.own) {
    return {
      part,
      input: choice.own,
      params: resolveParams(puzzle, part, flags.params),
      expected: undefined,
    };
  }
  const example = chooseExample(puzzle, flags, choice.example);
  if (!example) {
    throw new InputError(
      `There is no input, and no example to run. Paste your input into ${choice.storedAt}, or use --input.`,
    );
  }
  const asked = resolveParams(puzzle, part, example.params);
  const params = resolveParams(puzzle, part, { ...example.params, ...flags.params });
  const isSameQuestion = Object.keys(params).every((name) => params[name] === asked[name]);
  const expected = isSameQuestion ? example.answers[part] : undefined;
  return { part, input: await exampleInput(puzzle, example), params, expected };
}
