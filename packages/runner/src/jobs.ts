/** Turns flags into jobs, and refuses a bad choice before anything runs. */

import { InputError } from "@aoc-workbench/core";
import {
  displayPath,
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
import { type Host, isExampleText, partExamples } from "./examples/part-examples.ts";
import { loadExampleInput } from "./input.ts";
import type { PluginHost } from "./plugin-host.ts";

export interface JobFlags extends InputFlags {
  readonly part?: PartNumber | undefined;
  readonly strategy?: string | undefined;
  /** Takes the example that is marked for benchmarks, unless a flag names one. */
  readonly prefersBenchmark?: boolean;
}

export function chooseParts(
  puzzle: PuzzleOutline,
  part: PartNumber | undefined,
): readonly PartOutline[] {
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

/** Plans a part on the user's own input, or else on an example, whose answer is expected unless `--param` changes it. */
export async function planJob(
  host: Host,
  outline: PuzzleOutline,
  part: PartNumber,
  own: Input | undefined,
  flags: JobFlags,
): Promise<Omit<Job, "strategy">> {
  if (own) {
    const input = { ...own, isExample: await isExampleInput(host, outline, own) };
    return { part, input, params: resolveParams(outline, part, flags.params), expected: undefined };
  }
  const puzzle = await partExamples(host, outline, part, { usesCachedPage: true });
  const { examples, main } = puzzle;
  const marked = examples.find(
    ({ benchmark }) => benchmark && flags.prefersBenchmark && !flags.example,
  );
  const example =
    typeof flags.example === "number" ? examples[flags.example - 1] : (marked ?? main);
  if (!example && typeof flags.example === "number") {
    const choices =
      examples.length > 0 ? `Choose from 1 to ${examples.length}.` : "This day has none.";
    throw usageError(`There is no example ${flags.example}. ${choices}`);
  }
  if (!example) {
    const path = displayPath(host.plugin.inputPath);
    throw new InputError(
      `There is no input, and no example to run. Paste your input into ${path}, or use --input.`,
    );
  }
  const exampleParams = resolveParams(puzzle, part, example.params);
  const params = resolveParams(puzzle, part, { ...example.params, ...flags.params });
  const hasSameParams = Object.keys(params).every((name) => params[name] === exampleParams[name]);
  const expected = hasSameParams ? example.answers[part] : undefined;
  return { part, input: await loadExampleInput(puzzle, example), params, expected };
}

/** The stored input is hardly ever an example, so it neither waits for the page nor fails on a damaged list. */
function isExampleInput(
  host: Host,
  outline: PuzzleOutline,
  { source, text }: Input,
): Promise<boolean> {
  if (source !== "stored") return isExampleText(host, outline, text, { usesCachedPage: true });
  return isExampleText(host, outline, text).catch(() => false);
}

/** Returns a job for each part that the flags ask for. */
export async function planJobs(
  host: PluginHost,
  puzzle: PuzzleOutline,
  own: Input | undefined,
  flags: JobFlags,
): Promise<Job[]> {
  const parts = chooseParts(puzzle, flags.part);
  const strategies = parts.flatMap((part) => part.strategies.map(({ name }) => name));
  if (flags.strategy !== undefined) assertKnownStrategies(strategies, [flags.strategy]);
  const jobs: Job[] = [];
  for (const part of parts) {
    const job = await planJob(host, puzzle, part.part, own, flags);
    jobs.push({ ...job, strategy: chooseStrategy(part, job.params, flags.strategy) });
  }
  return jobs;
}

/** A part that lacks the wanted strategy uses its default, since often only one part has several. */
function chooseStrategy({ strategies }: PartOutline, params: ParamValues, wanted?: string): string {
  const strategy = strategies.find(({ name }) => name === wanted) ?? strategies[0];
  const limit = exceededLimit(strategy, params);
  if (limit === undefined) return strategy.name;
  const others = strategies.filter((each) => !exceededLimit(each, params)).map(({ name }) => name);
  const alternative = others.length > 0 ? `, or choose from: ${others.join(", ")}` : "";
  throw usageError(
    `The strategy ${strategy.name} stops at ${limit}. Lower the parameter${alternative}.`,
  );
}
