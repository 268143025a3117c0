import {
  type AocError,
  isAocError,
  mainExample,
  type PartOutline,
  type PuzzleOutline,
  puzzleName,
  type StrategyOutline,
  shown,
  usageError,
} from "@aoc-workbench/core/host";
import {
  chooseParts,
  demandStrategies,
  type Job,
  type Plugin,
  planJob,
  userInput,
} from "@aoc-workbench/runner";
import { storedInputPath } from "@aoc-workbench/store";
import type { BenchOptions } from "../options.ts";
import { withBenchHost } from "./bench-host.ts";
import { sizeParam, sweepSizes } from "./sweep.ts";

export interface ContestPlan {
  readonly job: Job;
  readonly strategies: readonly StrategyOutline[];
}

export interface DayPlan {
  readonly plugin: Plugin;
  /** The parameter that a sweep steps. */
  readonly size: string | undefined;
  readonly canSweep: boolean;
  readonly contests: readonly ContestPlan[];
}

export async function planDays(plugins: readonly Plugin[], options: BenchOptions): Promise<DayPlan[]> {
  const plans: DayPlan[] = [];
  const passedOver: AocError[] = [];
  const allParts: PartOutline[] = [];
  for (const plugin of plugins) {
    try {
      const puzzle = await withBenchHost(plugin, options, (host) => host.outline());
      allParts.push(...puzzle.parts);
      plans.push(await planDay(plugin, puzzle, options));
    } catch (error) {
      if (!options.isAll || !isAocError(error)) throw error;
      if (error.code === "BAD_USAGE") passedOver.push(error);
      else options.report.fail(error);
    }
  }
  demandStrategies(allParts, options.strategies);
  if (plans.length === 0 && passedOver[0]) throw passedOver[0];
  return plans.filter(({ contests }) => contests.length > 0);
}

async function planDay(plugin: Plugin, puzzle: PuzzleOutline, options: BenchOptions): Promise<DayPlan> {
  const size = options.sweep ? sizeParam(puzzle) : undefined;
  if (options.sweep && size === undefined) {
    throw usageError(`${puzzleName(plugin)} has no size to sweep. Mark one of its params with sweep: true.`);
  }
  const parts = chooseParts(puzzle, options.part);
  if (!options.isAll) demandStrategies(parts, options.strategies);
  const isWanted = ({ name }: StrategyOutline): boolean =>
    options.strategies.length === 0 || options.strategies.includes(name);
  const entered = parts.filter(({ strategies }) => strategies.some(isWanted));

  const own = await userInput(options, options.project, plugin);
  const storedAt = shown(storedInputPath(options.project, plugin));
  const marked =
    options.example === undefined ? puzzle.examples.find(({ benchmark }) => benchmark) : undefined;
  const contests: ContestPlan[] = [];
  // The parts of a day with a size usually differ in nothing else, so a sweep takes the last.
  for (const { part, strategies } of size === undefined ? entered : entered.slice(-1)) {
    const choice = { own, example: marked ?? mainExample(puzzle, part), storedAt };
    const usual = await planJob(puzzle, part, options, choice);
    const wanted = strategies.filter(isWanted);
    if (size === undefined) {
      contests.push({ job: usual, strategies: wanted });
      continue;
    }
    for (const step of sweepSteps(puzzle, size, usual, options)) {
      const job = await planJob(puzzle, part, { ...options, params: { ...options.params, ...step } }, choice);
      contests.push({ job, strategies: wanted });
    }
  }
  return { plugin, size, canSweep: sizeParam(puzzle) !== undefined, contests };
}

function sweepSteps(
  puzzle: PuzzleOutline,
  size: string,
  usual: Job,
  options: BenchOptions,
): Record<string, number>[] {
  const param = puzzle.params[size]!;
  const top =
    options.params[size] ?? (typeof param.sweep === "object" ? param.sweep.to : usual.params[size]!);
  return sweepSizes(param, top).map((value) => ({ [size]: value }));
}
