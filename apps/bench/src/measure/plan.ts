/** Turns what the user named into contests, and refuses a bad choice before any rounds. */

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
  loadUserInput,
  type Plugin,
  planJob,
} from "@aoc-workbench/runner";
import type { BenchOptions } from "../options.ts";
import { describeParams } from "../report/wording.ts";
import type { Suite } from "../rows.ts";
import { type Entrant, type Entry, listEntries, loadEntrant } from "./entrants.ts";
import { chooseMethods, type Methods } from "./method.ts";
import { requireSizeParam, sizeParam, sweepSteps } from "./sweep.ts";

const OWN_INPUTS: Input = { source: "file", name: "each file's own input", text: "", ending: "" };

export interface StrategyPlan extends Entry {
  readonly job: Job;
  /** In a sweep, the size as error messages name it, such as `turns=100`. */
  readonly sizeLabel: string;
}

export interface ContestPlan {
  readonly puzzle: string;
  readonly job: Omit<Job, "strategy">;
  readonly methods: Methods;
  readonly strategies: readonly StrategyPlan[];
}

export interface SuitePlan extends Suite<ContestPlan> {
  /** Whether the report mentions `--sweep`, which takes a size and several strategies. */
  readonly suggestsSweep: boolean;
}

/** Each group of plugins becomes a suite. */
export async function planSuites(
  groups: readonly (readonly Plugin[])[],
  options: BenchOptions,
): Promise<SuitePlan[]> {
  const plans: SuitePlan[] = [];
  let skipped: Error | undefined;
  const labels: string[] = [];
  for (const group of groups) {
    try {
      const entrants: Entrant[] = [];
      for (const plugin of group) entrants.push(await loadEntrant(plugin, options));
      const entries = listEntries(entrants, options.part);
      labels.push(...entries.map(({ label }) => label));
      plans.push(await planSuite(entrants, entries, options));
    } catch (error) {
      if (!options.isAll || !isAocError(error)) throw error;
      if (error.code === "BAD_USAGE") skipped ??= error;
      else options.report.fail(error);
    }
  }
  if (plans.length === 0 && skipped) throw skipped;
  assertKnownStrategies(labels, options.strategies);
  return plans.filter(({ contests }) => contests.length > 0);
}

async function planSuite(
  entrants: readonly Entrant[],
  entries: readonly Entry[],
  options: BenchOptions,
): Promise<SuitePlan> {
  // The lead decides the examples and the parameters.
  const lead = entrants.find(takesInput) ?? entrants[0]!;
  const { outline, host } = lead;
  const { plugin } = host;
  const methods = chooseMethods(entrants, options.warm);
  const size = options.sweep && !lead.loadError ? requireSizeParam(lead) : undefined;
  assertFilesTake(Object.keys(options.params), "--param", entrants);
  if (size !== undefined) assertFilesTake([size], "--sweep", entrants);
  if (entries.length === 0) chooseParts(outline, options.part);

  // A named file is always measured beside a day, whatever `--strategy` picks of the day's own.
  const isWanted = (entry: Entry): boolean =>
    options.strategies.length === 0 ||
    options.strategies.includes(entry.label) ||
    (!plugin.isFile && entry.host !== host);
  const wanted = entries.filter(isWanted);
  const parts = partsToRace(wanted);

  const own = await chooseInput(entrants, options);
  const planContest = async (part: PartNumber, step: ParamValues = {}): Promise<ContestPlan> => {
    const flags = { ...options, params: { ...options.params, ...step }, prefersBenchmark: true };
    const job = await planJob(host, outline, part, own, flags);
    const rivals = wanted.filter((entry) => entry.part === part);
    const strategies = rivals.map((entry) => ({
      ...entry,
      job: { ...job, strategy: entry.strategy.name, params: paramsFor(entry, job.params) },
      sizeLabel: describeParams(step),
    }));
    return { puzzle: plugin.name, job, methods, strategies };
  };

  let contests = await Promise.all(parts.map((part) => planContest(part)));
  // The parts of a day with a size usually differ in nothing else, so a sweep takes the last.
  const last = contests.at(-1)?.job;
  if (size !== undefined && last) {
    const steps = sweepSteps(outline, size, last.params, options.params);
    contests = await Promise.all(steps.map((value) => planContest(last.part, { [size]: value })));
  }
  const hasRivals = contests.some(({ strategies }) => strategies.length > 1);
  return {
    name: plugin.isFile ? entrants.map(({ host }) => host.plugin.name).join(", ") : plugin.name,
    title: plugin.title,
    size,
    ownSize: size && last ? Number(resolveParams(outline, last.part)[size]) : undefined,
    suggestsSweep: entrants.length === 1 && !size && sizeParam(outline) !== undefined && hasRivals,
    contests,
  };
}

function takesInput({ script, loadError }: Entrant): boolean {
  return !script && !loadError;
}

/** A file that can't follow a parameter would solve another problem than its rivals. */
function assertFilesTake(
  names: readonly string[],
  flag: string,
  entrants: readonly Entrant[],
): void {
  for (const { host, outline, loadError } of entrants) {
    const unknown = names.find((name) => !Object.hasOwn(outline.params, name));
    if (unknown !== undefined && host.plugin.isFile && !loadError)
      throw usageError(
        `${host.plugin.name} has no parameter "${unknown}". Leave out ${flag}, or export a definePuzzle that has it in params.`,
      );
  }
}

/** If the user has named files, only the parts that those files solve are measured. */
function partsToRace(entries: readonly Entry[]): PartNumber[] {
  const loaded = entries.filter(({ loadError }) => !loadError);
  const files = loaded.filter(({ host }) => host.plugin.isFile);
  const deciding = files.length > 0 ? files : loaded;
  // If nothing has loaded, one contest holds the rows.
  const parts = (loaded.length > 0 ? deciding : entries.slice(0, 1)).map(({ part }) => part);
  return [...new Set(parts)].sort();
}

/** A script can't be given an input, so the one beside it comes before its rivals' own. */
async function chooseInput(
  entrants: readonly Entrant[],
  options: BenchOptions,
): Promise<Input | undefined> {
  const scripts = entrants.filter(({ script }) => script);
  if (!entrants.some(takesInput)) {
    const hasFlag = (options.input ?? options.text ?? options.example) !== undefined;
    if (!hasFlag || scripts.length < entrants.length) return OWN_INPUTS;
    throw usageError(
      "A script reads its own input, and has no rival here to take the flag's. Leave the flag out.",
    );
  }
  let input: Input | undefined;
  for (const { host } of new Set([...scripts, ...entrants]))
    input ??= await loadUserInput(options, host.plugin);
  return input;
}

/** Each entrant takes those of the contest's parameters that it declares. */
function paramsFor({ outline, part }: Entry, params: ParamValues): ParamValues {
  const declared = Object.entries(params).filter(([name]) => name in outline.params);
  return resolveParams(outline, part, Object.fromEntries(declared));
}
