/** Turns what the user named into plans for races, and refuses a bad choice before any is run. */

import {
  type Input,
  isAocError,
  type Job,
  type ParamValues,
  type PartNumber,
  resolveParams,
  usageError,
} from "@aoc-workbench/core/host";
import {
  assertKnownStrategies,
  chooseParts,
  hasInputFlag,
  loadUserInput,
  type Plugin,
  planJob,
} from "@aoc-workbench/runner";
import { describeParams } from "../names.ts";
import type { BenchOptions } from "../options.ts";
import type { SuiteInfo } from "../results.ts";
import { chooseMeasures, type Measures } from "./choose-measures.ts";
import {
  isFile,
  listStrategies,
  loadSolution,
  nameOf,
  type Solution,
  type Strategy,
} from "./solutions.ts";
import { findSizeParam, requireSizeParam, sweepSizes } from "./sweep.ts";

/** Stands in for the input of a race in which no solution can be given one. */
const NO_INPUT: Input = { source: "file", name: "each file's own input", text: "", ending: "" };

export interface StrategyPlan extends Strategy {
  readonly job: Job;
  /** In a sweep, the size as messages name it, such as `turns=100`. It is empty otherwise. */
  readonly sizeLabel: string;
}

export interface RacePlan {
  readonly puzzle: string;
  readonly job: Omit<Job, "strategy">;
  readonly measures: Measures;
  readonly strategies: readonly StrategyPlan[];
}

export interface SuitePlan extends SuiteInfo {
  readonly races: readonly RacePlan[];
  /** Whether the report mentions `--sweep`, which needs a size parameter and several strategies. */
  readonly suggestsSweep: boolean;
}

/** What all the races of a suite are planned from. */
interface SuiteSetup {
  /** The solution whose examples and parameters are used. */
  readonly primary: Solution;
  readonly strategies: readonly Strategy[];
  readonly measures: Measures;
  /** Without an input of the user's, the races use an example. */
  readonly input: Input | undefined;
  readonly options: BenchOptions;
}

/** Each group of plugins becomes a suite. */
export async function planSuites(
  groups: readonly (readonly Plugin[])[],
  options: BenchOptions,
): Promise<SuitePlan[]> {
  const plans: SuitePlan[] = [];
  const knownLabels: string[] = [];
  let firstUsageError: Error | undefined;
  for (const group of groups) {
    try {
      const solutions: Solution[] = [];
      for (const plugin of group) solutions.push(await loadSolution(plugin, options));
      const strategies = listStrategies(solutions, options.part);
      knownLabels.push(...strategies.map(({ label }) => label));
      plans.push(await planSuite(solutions, strategies, options));
    } catch (error) {
      if (!options.isAllDays || !isAocError(error)) throw error;
      // Among all days, one that the flags don't fit is skipped. It is an error only if none fits.
      if (error.code === "BAD_USAGE") firstUsageError ??= error;
      else options.report.fail(error);
    }
  }
  if (plans.length === 0 && firstUsageError) throw firstUsageError;
  assertKnownStrategies(knownLabels, options.strategies);
  return plans.filter(({ races }) => races.length > 0);
}

async function planSuite(
  solutions: readonly Solution[],
  allStrategies: readonly Strategy[],
  options: BenchOptions,
): Promise<SuitePlan> {
  const primary = solutions.find(takesInput) ?? solutions[0]!;
  const measures = chooseMeasures(solutions, options);
  const sizeParam = options.sweep && !primary.loadError ? requireSizeParam(primary) : undefined;
  assertFilesHaveParams(solutions, Object.keys(options.params), "--param");
  if (sizeParam !== undefined) assertFilesHaveParams(solutions, [sizeParam], "--sweep");
  // If no solution has the part that --part names, this throws the runner's usual error.
  if (allStrategies.length === 0) chooseParts(primary.outline, options.part);

  const strategies = allStrategies.filter((strategy) => isWanted(strategy, primary, options));
  const input = await chooseInput(solutions, options);
  const setup = { primary, strategies, measures, input, options };
  const races = await Promise.all(partsToRace(strategies).map((part) => planRace(setup, part)));
  const name = isFile(primary) ? solutions.map(nameOf).join(", ") : nameOf(primary);
  const { title } = primary.host.plugin;

  // The parts of a day with a size usually differ in nothing else, so a sweep takes the last.
  const lastRace = races.at(-1);
  if (sizeParam !== undefined && lastRace) {
    const sweep = await planSweep(setup, lastRace, sizeParam);
    return { name, title, sizeParam, ...sweep, suggestsSweep: false };
  }
  const suggestsSweep =
    solutions.length === 1 &&
    findSizeParam(primary.outline) !== undefined &&
    races.some((race) => race.strategies.length > 1);
  return { name, title, sizeParam: undefined, ownSize: undefined, races, suggestsSweep };
}

/** Plans the same race at each size of a sweep. */
async function planSweep(
  setup: SuiteSetup,
  { job }: RacePlan,
  sizeParam: string,
): Promise<Pick<SuitePlan, "races" | "ownSize">> {
  const { outline } = setup.primary;
  const sizes = sweepSizes(outline, sizeParam, job.params, setup.options.params);
  const races = sizes.map((size) => planRace(setup, job.part, { [sizeParam]: size }));
  return {
    races: await Promise.all(races),
    ownSize: Number(resolveParams(outline, job.part)[sizeParam]),
  };
}

async function planRace(
  { primary, strategies, measures, input, options }: SuiteSetup,
  part: PartNumber,
  sweptParams: ParamValues = {},
): Promise<RacePlan> {
  const params = { ...options.params, ...sweptParams };
  const flags = { ...options, params, prefersBenchmark: true };
  const job = await planJob(primary.host, primary.outline, part, input, flags);
  const strategyPlans = strategies
    .filter((strategy) => strategy.part === part)
    .map((strategy) => ({
      ...strategy,
      job: { ...job, strategy: strategy.outline.name, params: paramsFor(strategy, job.params) },
      sizeLabel: describeParams(sweptParams),
    }));
  return { puzzle: nameOf(primary), job, measures, strategies: strategyPlans };
}

/** Each solution takes those of the race's parameters that it declares. */
function paramsFor({ solution: { outline }, part }: Strategy, params: ParamValues): ParamValues {
  const declared = Object.entries(params).filter(([name]) => name in outline.params);
  return resolveParams(outline, part, Object.fromEntries(declared));
}

function takesInput({ script, loadError }: Solution): boolean {
  return !script && !loadError;
}

/** A file that can't follow a parameter would solve another problem than the other solutions. */
function assertFilesHaveParams(
  solutions: readonly Solution[],
  params: readonly string[],
  flag: string,
): void {
  for (const file of solutions.filter(isFile)) {
    if (file.loadError) continue;
    const missing = params.find((name) => !Object.hasOwn(file.outline.params, name));
    if (missing === undefined) continue;
    const advice = `Leave out ${flag}, or export a definePuzzle that has it in params.`;
    throw usageError(`${nameOf(file)} has no parameter "${missing}". ${advice}`);
  }
}

/** Applies `--strategy`. Beside a day it picks among the day's own, and every file still races. */
function isWanted(
  { label, solution }: Strategy,
  primary: Solution,
  options: BenchOptions,
): boolean {
  if (options.strategies.length === 0) return true;
  const isFileBesideDay = isFile(solution) && !isFile(primary);
  return isFileBesideDay || options.strategies.includes(label);
}

function partsToRace(strategies: readonly Strategy[]): PartNumber[] {
  const loaded = strategies.filter(({ solution }) => !solution.loadError);
  // If nothing has loaded, one race is enough to hold the rows that say so.
  if (loaded.length === 0) return partsIn(strategies.slice(0, 1));
  // If the user has named files, only the parts that those solve are measured.
  const ofFiles = loaded.filter(({ solution }) => isFile(solution));
  return partsIn(ofFiles.length > 0 ? ofFiles : loaded);
}

function partsIn(strategies: readonly Strategy[]): PartNumber[] {
  return [...new Set(strategies.map(({ part }) => part))].sort();
}

/**
 * Returns the input that a flag names, or else the first that one of the solutions has. With
 * `undefined`, the races use an example.
 */
async function chooseInput(
  solutions: readonly Solution[],
  options: BenchOptions,
): Promise<Input | undefined> {
  const scripts = solutions.filter(({ script }) => script);
  const others = solutions.filter(({ script }) => !script);
  if (hasInputFlag(options) && others.length === 0) {
    const problem = "A script reads its own input, and no other solution here can take the flag's.";
    throw usageError(`${problem} Leave the flag out.`);
  }
  if (!solutions.some(takesInput)) return NO_INPUT;

  // A script can't be given an input, so the others get the one that lies beside it.
  for (const { host } of [...scripts, ...others]) {
    const input = await loadUserInput(options, host.plugin);
    if (input) return input;
  }
  return undefined;
}
