/** Turns what the user named into contests, and refuses a bad choice before anything is measured. */

import { join } from "node:path";
import {
  type AocError,
  displayPath,
  isAocError,
  type Job,
  mainExample,
  type ParamValues,
  type PartNumber,
  type PartOutline,
  resolveParams,
  type StrategyOutline,
  usageError,
} from "@aoc-workbench/core/host";
import {
  assertKnownStrategies,
  chooseParts,
  loadUserInput,
  type Outline,
  type Plugin,
  PluginHost,
  planJob,
} from "@aoc-workbench/runner";
import type { BenchOptions } from "../options.ts";
import { describeParams } from "../report/wording.ts";
import type { BenchTasks } from "./inside/bench-program.ts";
import { sizeParam, sweepSteps } from "./sweep.ts";

const PROGRAM = join(import.meta.dirname, "inside", "bench-program.ts");

export interface StrategyPlan {
  readonly host: PluginHost<BenchTasks>;
  readonly strategy: StrategyOutline;
  readonly job: Job;
  /** `puzzle` and `label` are the names of the puzzle and the strategy in the results. */
  readonly puzzle: string;
  readonly label: string;
  /** In a sweep, the size as error messages name it, such as `turns=100`. */
  readonly sizeLabel?: string | undefined;
}

export interface ContestPlan {
  readonly puzzle: string;
  readonly job: Omit<Job, "strategy">;
  readonly isOwnSize: boolean;
  readonly strategies: readonly StrategyPlan[];
}

export interface SuitePlan {
  readonly name: string;
  readonly title: string;
  /** The parameter that a sweep steps. */
  readonly size: string | undefined;
  /** Whether the report mentions `--sweep`, which takes a size and several strategies. */
  readonly suggestsSweep: boolean;
  readonly contests: readonly ContestPlan[];
}

interface LoadedPlugin {
  readonly host: PluginHost<BenchTasks>;
  readonly outline: Outline;
}

/** Each group of plugins becomes a suite. Its first plugin decides the examples and the parameters. */
export async function planSuites(
  groups: readonly (readonly Plugin[])[],
  options: BenchOptions,
): Promise<SuitePlan[]> {
  const plans: SuitePlan[] = [];
  const skipped: AocError[] = [];
  const allLabels: string[] = [];
  for (const group of groups) {
    try {
      const plugins: LoadedPlugin[] = [];
      for (const plugin of group) {
        const host = new PluginHost<BenchTasks>(plugin, { ...options, program: PROGRAM });
        plugins.push({ host, outline: await host.outline() });
        await host.release();
      }
      allLabels.push(...labelsOf(plugins, undefined));
      plans.push(await planSuite(plugins, options));
    } catch (error) {
      if (!options.isAll || !isAocError(error)) throw error;
      if (error.code === "BAD_USAGE") skipped.push(error);
      else options.report.fail(error);
    }
  }
  assertKnownStrategies(allLabels, options.strategies);
  if (plans.length === 0 && skipped[0]) throw skipped[0];
  return plans.filter(({ contests }) => contests.length > 0);
}

async function planSuite(plugins: readonly LoadedPlugin[], options: BenchOptions): Promise<SuitePlan> {
  const { outline } = plugins[0]!;
  const { plugin } = plugins[0]!.host;
  const size = options.sweep ? requireSizeParam(plugins) : undefined;
  const combined = {
    ...outline,
    parts: ([1, 2] as const).flatMap((part) =>
      plugins.flatMap((loaded) => partOf(loaded, part) ?? []).slice(0, 1),
    ),
  };
  const parts = chooseParts(combined, options.part).map(({ part }) => part);
  if (!options.isAll) assertKnownStrategies(labelsOf(plugins, options.part), options.strategies);
  // A named file is always measured beside a day, whatever `--strategy` picks of the day's own.
  const isWanted = ({ host, label }: StrategyPlan): boolean =>
    options.strategies.length === 0 ||
    options.strategies.includes(label) ||
    (!plugin.isFile && host.plugin !== plugin);

  let own = await loadUserInput(options, plugin);
  for (const { host } of plugins.slice(1)) own ??= await loadUserInput(options, host.plugin);
  const benchmarkExample =
    options.example === undefined ? outline.examples.find(({ benchmark }) => benchmark) : undefined;
  const planContest = async (
    part: PartNumber,
    step: ParamValues = {},
    isOwnSize = true,
  ): Promise<ContestPlan> => {
    const choice = {
      own,
      example: benchmarkExample ?? mainExample(outline, part),
      storedAt: displayPath(plugin.inputPath),
    };
    const job = await planJob(outline, part, { ...options, params: { ...options.params, ...step } }, choice);
    const sizeLabel = describeParams(step) || undefined;
    const strategies = plugins
      .flatMap((loaded) => planStrategies(loaded, plugins, job))
      .map((plan) => ({ ...plan, sizeLabel }));
    return { puzzle: plugin.name, job, isOwnSize, strategies: strategies.filter(isWanted) };
  };

  // If the user has named files, only the parts that those files solve are measured.
  const files = plugins.filter(({ host }) => host.plugin.isFile);
  const measuredParts = parts.filter(
    (part) =>
      options.part !== undefined || files.length === 0 || files.some((loaded) => partOf(loaded, part)),
  );
  const defaultContests = (await Promise.all(measuredParts.map((part) => planContest(part)))).filter(
    ({ strategies }) => strategies.length > 0,
  );
  // The parts of a day with a size usually differ in nothing else, so a sweep takes the last.
  const last = defaultContests.at(-1)?.job;
  const steps =
    size !== undefined && last ? sweepSteps(outline, size, last.params, options.params) : undefined;
  const contests = steps
    ? await Promise.all(steps.map(({ value, isOwn }) => planContest(last!.part, { [size!]: value }, isOwn)))
    : defaultContests;
  return {
    name: plugin.isFile ? plugins.map(({ host }) => host.plugin.name).join(", ") : plugin.name,
    title: plugin.title,
    size,
    suggestsSweep:
      plugins.length === 1 &&
      sizeParam(outline) !== undefined &&
      defaultContests.some(({ strategies }) => strategies.length > 1),
    contests,
  };
}

function planStrategies(
  loaded: LoadedPlugin,
  plugins: readonly LoadedPlugin[],
  job: ContestPlan["job"],
): StrategyPlan[] {
  const { host, outline } = loaded;
  const first = plugins[0]!.host.plugin;
  const shared = Object.entries(job.params).filter(([name]) => name in outline.params);
  const params = resolveParams(outline, job.part, Object.fromEntries(shared));
  return (partOf(loaded, job.part)?.strategies ?? []).map((strategy) => ({
    host,
    strategy,
    job: { ...job, strategy: strategy.name, params: outline.isPlainFile ? job.params : params },
    puzzle: (first.isFile ? host.plugin : first).name,
    label: labelOf(loaded, strategy, plugins),
  }));
}

function labelOf(
  { host: { plugin } }: LoadedPlugin,
  { name }: StrategyOutline,
  plugins: readonly LoadedPlugin[],
): string {
  if (!plugin.isFile) return name;
  if (name === "default") return plugin.name;
  return plugins.length > 1 ? `${plugin.name}:${name}` : name;
}

function labelsOf(plugins: readonly LoadedPlugin[], wanted: PartNumber | undefined): string[] {
  return plugins.flatMap((loaded) =>
    loaded.outline.parts
      .filter(({ part }) => (wanted ?? part) === part)
      .flatMap(({ strategies }) => strategies.map((each) => labelOf(loaded, each, plugins))),
  );
}

function partOf({ outline }: LoadedPlugin, wanted: PartNumber): PartOutline | undefined {
  return outline.parts.find(({ part }) => part === wanted);
}

function requireSizeParam(plugins: readonly LoadedPlugin[]): string {
  const size = sizeParam(plugins[0]!.outline);
  const lacking = plugins.find(({ outline }) => size === undefined || !(size in outline.params));
  if (lacking)
    throw usageError(
      `${lacking.host.plugin.name} has no size to sweep. Mark one of its params with sweep: true.`,
    );
  return size!;
}
