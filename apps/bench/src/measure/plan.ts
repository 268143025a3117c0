/** Turns what the user named into contests, and refuses a bad choice before anything is measured. */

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
  type Outline,
  type Plugin,
  planJob,
  userInput,
} from "@aoc-workbench/runner";
import type { BenchOptions } from "../options.ts";
import { describeParams } from "../report/wording.ts";
import { type BenchHost, benchHost } from "./bench-host.ts";
import { sizeParam, sweepSteps } from "./sweep.ts";

/** A strategy, and the question put to it. */
export interface Entrant {
  readonly host: BenchHost;
  readonly strategy: StrategyOutline;
  readonly job: Job;
  /** What its row calls the puzzle and the strategy. */
  readonly puzzle: string;
  readonly label: string;
  /** In a sweep, its size. */
  readonly place?: string | undefined;
}

export interface ContestPlan {
  readonly puzzle: string;
  readonly job: Omit<Job, "strategy">;
  readonly isOwnSize: boolean;
  readonly entrants: readonly Entrant[];
}

export interface RacePlan {
  readonly name: string;
  readonly title: string;
  /** The parameter that a sweep steps. */
  readonly size: string | undefined;
  /** Whether a sweep is possible and has rivals to compare, so that the report mentions it. */
  readonly suggestsSweep: boolean;
  readonly contests: readonly ContestPlan[];
}

interface Team {
  readonly host: BenchHost;
  readonly outline: Outline;
}

/** A race is one day, some files, or both. Its first plugin sets the questions. */
export async function planRaces(
  races: readonly (readonly Plugin[])[],
  options: BenchOptions,
): Promise<RacePlan[]> {
  const plans: RacePlan[] = [];
  const passedOver: AocError[] = [];
  const allLabels: string[] = [];
  for (const plugins of races) {
    try {
      const teams: Team[] = [];
      for (const plugin of plugins) {
        const host = benchHost(plugin, options);
        teams.push({ host, outline: await host.outline() });
        await host.release();
      }
      allLabels.push(...labelsOf(teams, undefined));
      plans.push(await planRace(teams, options));
    } catch (error) {
      if (!options.isAll || !isAocError(error)) throw error;
      if (error.code === "BAD_USAGE") passedOver.push(error);
      else options.report.fail(error);
    }
  }
  assertKnownStrategies(allLabels, options.strategies);
  if (plans.length === 0 && passedOver[0]) throw passedOver[0];
  return plans.filter(({ contests }) => contests.length > 0);
}

async function planRace(teams: readonly Team[], options: BenchOptions): Promise<RacePlan> {
  const {
    host: { plugin },
    outline,
  } = teams[0]!;
  const size = options.sweep ? demandSize(teams) : undefined;
  const offered = {
    ...outline,
    parts: ([1, 2] as const).flatMap((part) => teams.flatMap((team) => partOf(team, part) ?? []).slice(0, 1)),
  };
  const parts = chooseParts(offered, options.part).map(({ part }) => part);
  if (!options.isAll) assertKnownStrategies(labelsOf(teams, options.part), options.strategies);
  // A file that is named races, whatever `--strategy` picks of the day's own.
  const isWanted = ({ host, label }: Entrant): boolean =>
    options.strategies.length === 0 ||
    options.strategies.includes(label) ||
    (!plugin.isFile && host.plugin !== plugin);

  let own = await userInput(options, plugin);
  for (const { host } of teams.slice(1)) own ??= await userInput(options, host.plugin);
  const marked =
    options.example === undefined ? outline.examples.find(({ benchmark }) => benchmark) : undefined;
  const contestOf = async (
    part: PartNumber,
    step: ParamValues = {},
    isOwnSize = true,
  ): Promise<ContestPlan> => {
    const choice = {
      own,
      example: marked ?? mainExample(outline, part),
      storedAt: displayPath(plugin.inputPath),
    };
    const job = await planJob(outline, part, { ...options, params: { ...options.params, ...step } }, choice);
    const place = describeParams(step) || undefined;
    const entrants = teams
      .flatMap((team) => entrantsOf(team, teams, job))
      .map((entrant) => ({ ...entrant, place }));
    return { puzzle: plugin.name, job, isOwnSize, entrants: entrants.filter(isWanted) };
  };

  // A file that solves one part is raced on that part.
  const guests = teams.filter(({ host }) => host.plugin.isFile);
  const raced = parts.filter(
    (part) => options.part !== undefined || guests.length === 0 || guests.some((team) => partOf(team, part)),
  );
  const usual = (await Promise.all(raced.map((part) => contestOf(part)))).filter(
    ({ entrants }) => entrants.length > 0,
  );
  // The parts of a day with a size usually differ in nothing else, so a sweep takes the last.
  const last = usual.at(-1)?.job;
  const steps =
    size !== undefined && last ? sweepSteps(outline, size, last.params, options.params) : undefined;
  const contests = steps
    ? await Promise.all(steps.map(({ value, isOwn }) => contestOf(last!.part, { [size!]: value }, isOwn)))
    : usual;
  const name = plugin.isFile ? teams.map(({ host }) => host.plugin.name).join(", ") : plugin.name;
  return {
    name,
    title: plugin.title,
    size,
    suggestsSweep:
      teams.length === 1 &&
      sizeParam(outline) !== undefined &&
      usual.some(({ entrants }) => entrants.length > 1),
    contests,
  };
}

function entrantsOf(team: Team, teams: readonly Team[], job: ContestPlan["job"]): Entrant[] {
  const { host, outline } = team;
  const leader = teams[0]!.host.plugin;
  const shared = Object.entries(job.params).filter(([name]) => name in outline.params);
  const params = resolveParams(outline, job.part, Object.fromEntries(shared));
  return (partOf(team, job.part)?.strategies ?? []).map((strategy) => ({
    host,
    strategy,
    job: { ...job, strategy: strategy.name, params: outline.isPlainFile ? job.params : params },
    puzzle: (leader.isFile ? host.plugin : leader).name,
    label: labelOf(team, strategy, teams),
  }));
}

function labelOf({ host: { plugin } }: Team, { name }: StrategyOutline, teams: readonly Team[]): string {
  if (!plugin.isFile) return name;
  if (name === "default") return plugin.name;
  return teams.length > 1 ? `${plugin.name}:${name}` : name;
}

function labelsOf(teams: readonly Team[], wanted: PartNumber | undefined): string[] {
  return teams.flatMap((team) =>
    team.outline.parts
      .filter(({ part }) => (wanted ?? part) === part)
      .flatMap(({ strategies }) => strategies.map((each) => labelOf(team, each, teams))),
  );
}

function partOf({ outline }: Team, wanted: PartNumber): PartOutline | undefined {
  return outline.parts.find(({ part }) => part === wanted);
}

function demandSize(teams: readonly Team[]): string {
  const size = sizeParam(teams[0]!.outline);
  const lacking = teams.find(({ outline }) => size === undefined || !(size in outline.params));
  if (lacking)
    throw usageError(
      `${lacking.host.plugin.name} has no size to sweep. Mark one of its params with sweep: true.`,
    );
  return size!;
}
