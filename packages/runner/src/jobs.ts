/** Turns flags into jobs, and refuses a bad choice before anything runs. */

import { InputError } from "@aoc-workbench/core";
import {
  displayPath,
  type Example,
  exceededLimit,
  type Input,
  type InputFlags,
  type Job,
  type ParamValues,
  type PartNumber,
  type PartOutline,
  type PuzzleOutline,
  resolveParams,
  usageError,
} from "@aoc-workbench/core/host";
import {
  type Host,
  isExampleText,
  type PartExamples,
  partExamples,
} from "./examples/part-examples.ts";
import { loadExampleInput } from "./input.ts";
import type { PluginHost } from "./plugin-host.ts";

export interface JobFlags extends InputFlags {
  readonly part?: PartNumber | undefined;
  readonly strategy?: string | undefined;
  /** Takes the example that is marked for benchmarks, unless a flag names one. */
  readonly prefersBenchmark?: boolean;
}

type PlannedJob = Omit<Job, "strategy">;

/** Returns the wanted part, or all if none is named. */
export function chooseParts(
  puzzle: PuzzleOutline,
  wanted: PartNumber | undefined,
): readonly PartOutline[] {
  if (wanted === undefined) return puzzle.parts;
  const found = puzzle.parts.find(({ part }) => part === wanted);
  if (found) return [found];

  const choices = puzzle.parts.map(({ part }) => part).join(", ");
  const advice = choices ? `Choose from: ${choices}.` : "Add it to definePuzzle.";
  throw usageError(`This day has no part ${wanted}. ${advice}`);
}

export function assertKnownStrategies(names: readonly string[], wanted: readonly string[]): void {
  const known = new Set(names);
  const unknown = wanted.find((name) => !known.has(name));
  if (unknown !== undefined) {
    throw usageError(`Unknown strategy "${unknown}". Choose from: ${[...known].join(", ")}.`);
  }
}

/** Plans a part on the user's input or, if there is none, on an example. */
export async function planJob(
  host: Host,
  puzzle: PuzzleOutline,
  part: PartNumber,
  userInput: Input | undefined,
  flags: JobFlags,
): Promise<PlannedJob> {
  if (userInput === undefined) return planExampleJob(host, puzzle, part, flags);
  const input = { ...userInput, isExample: await isExampleInput(host, puzzle, userInput) };
  return { part, input, params: resolveParams(puzzle, part, flags.params), expected: undefined };
}

async function planExampleJob(
  host: Host,
  puzzle: PuzzleOutline,
  part: PartNumber,
  flags: JobFlags,
): Promise<PlannedJob> {
  const outline = await partExamples(host, puzzle, part, { usesCachedPage: true });
  const example = chooseExample(outline, flags);
  if (example === undefined) {
    const advice = `Paste your input into ${displayPath(host.plugin.inputPath)}, or use --input.`;
    throw new InputError(`There is no input, and no example to run. ${advice}`);
  }

  // The example's answer holds only for its own parameters, which `--param` may change.
  const exampleParams = resolveParams(puzzle, part, example.params);
  const params = resolveParams(puzzle, part, { ...example.params, ...flags.params });
  const hasSameParams = Object.keys(params).every((name) => params[name] === exampleParams[name]);
  const expected = hasSameParams ? example.answers[part] : undefined;
  return { part, input: await loadExampleInput(outline, example), params, expected };
}

function chooseExample({ examples, main }: PartExamples, flags: JobFlags): Example | undefined {
  if (typeof flags.example === "number") return numberedExample(examples, flags.example);
  // A bare `--example` gives "main".
  if (flags.example === "main" || !flags.prefersBenchmark) return main;
  return examples.find(({ benchmark }) => benchmark) ?? main;
}

function numberedExample(examples: readonly Example[], number: number): Example {
  const example = examples[number - 1];
  if (example) return example;
  const count = examples.length;
  const advice = count > 0 ? `Choose from 1 to ${count}.` : "This day has none.";
  throw usageError(`There is no example ${number}. ${advice}`);
}

function isExampleInput(host: Host, puzzle: PuzzleOutline, input: Input): Promise<boolean> {
  // The stored input is hardly ever an example. So it is not worth parsing the page for, and a
  // damaged list of examples doesn't stop its run.
  if (input.source === "stored") return isExampleText(host, puzzle, input.text).catch(() => false);
  return isExampleText(host, puzzle, input.text, { usesCachedPage: true });
}

/** Returns a job for each part that the flags ask for. */
export async function planJobs(
  host: PluginHost,
  puzzle: PuzzleOutline,
  userInput: Input | undefined,
  flags: JobFlags,
): Promise<Job[]> {
  const parts = chooseParts(puzzle, flags.part);
  const strategies = parts.flatMap((part) => part.strategies.map(({ name }) => name));
  if (flags.strategy !== undefined) assertKnownStrategies(strategies, [flags.strategy]);

  const jobs: Job[] = [];
  for (const part of parts) {
    const job = await planJob(host, puzzle, part.part, userInput, flags);
    jobs.push({ ...job, strategy: chooseStrategy(part, job.params, flags.strategy) });
  }
  return jobs;
}

/** A part that lacks the wanted strategy uses its default: often only one part has several. */
function chooseStrategy({ strategies }: PartOutline, params: ParamValues, wanted?: string): string {
  const strategy = strategies.find(({ name }) => name === wanted) ?? strategies[0];
  const limit = exceededLimit(strategy, params);
  if (limit === undefined) return strategy.name;

  const others = strategies.filter((each) => !exceededLimit(each, params)).map(({ name }) => name);
  let advice = "Lower the parameter";
  if (others.length > 0) advice += `, or choose from: ${others.join(", ")}`;
  throw usageError(`The strategy ${strategy.name} stops at ${limit}. ${advice}.`);
}
