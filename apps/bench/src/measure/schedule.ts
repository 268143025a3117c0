/** Decides how long a contest may take and which strategies its next round measures, so that the time goes to the open comparisons. */
import { sum } from "@aoc-workbench/core";
import type { BenchOptions } from "../options.ts";
import type { Measure } from "../rows.ts";
import { Comparer, type Times } from "../statistics/interval.ts";
import type { Sampler } from "./sampler.ts";

/** A call that is quicker than this can have done no work. */
const EMPTY_CALL_MS = 0.0001;
/** A round takes about this long, however short the call. */
const MIN_ROUND_MS = 250;
/** A slow strategy skips rounds while it has used more than this many times the time of the quickest. */
const MAX_TIME_SHARE = 2.5;
/** The rounds that a strategy gets even when its place is clear, by the length of its call. */
const ROUNDS = { short: 4, long: 1 };
/** A saved run needs more rounds, since only they can tell a later run how much a strategy varies. */
const SAVED_ROUNDS = { short: 10, long: 3 };
/** With this budget two days end within a minute, unless their first calls alone take longer. */
export const DAY_MS = 27_000;
const CONTEST_MS = { min: 1500, minSaved: 5000, main: 9000, max: 36_000 };
/** A main contest gets at least this much time for each strategy, and time for this many rounds. */
const MAIN = { strategyMs: 3000, rounds: 6 };

export interface Measurement {
  readonly sampler: Sampler;
  readonly measure: Measure;
  /** Whether the row would have no figure without this measurement, which is then taken even when the time is up. */
  readonly isNeeded: boolean;
}

/**
 * Chooses a measure that is fair to all. If one strategy can only be timed cold, all are ranked on first
 * calls. In a sweep a long call doesn't count, or every curve would jump at the size where one passes a second.
 */
export function chooseMeasure(samplers: readonly Sampler[], { sweep }: BenchOptions): Measure {
  const { countsTopLevel, job } = samplers[0]?.plan ?? {};
  const suffix = job?.countsParse ? "-with-parse" : "";
  const warmMs = samplers.flatMap((each) => each.timesOf(`warm${suffix}`));
  // A call that does nothing, beside one that works, most likely returns what its top level has found.
  const seemsPrecomputed = Math.min(...warmMs) < EMPTY_CALL_MS && Math.max(...warmMs) > 100 * EMPTY_CALL_MS;
  const hidesWork = seemsPrecomputed || samplers.some(({ worksAtTopLevel }) => worksAtTopLevel);
  if ((countsTopLevel && hidesWork) || samplers.some(({ plan }) => plan.script)) return "whole-run";
  const isCold = samplers.some(({ keepsState, isLong }) => keepsState || (isLong && !sweep));
  return `${isCold ? "cold" : "warm"}${suffix}`;
}

/** In a sweep that goes by warm calls, a long call's first time stands in for its warm one. */
function measureFor(sampler: Sampler, measure: Measure): Measure {
  return sampler.isColdOnly || sampler.isLong ? (measure.replace("warm", "cold") as Measure) : measure;
}

export function rankedTimes(sampler: Sampler, measure: Measure): Times {
  return sampler.timesOf(measureFor(sampler, measure));
}

/** Loading costs some kinds of file up to 3 ms more than others, so a smaller gap between whole runs decides nothing. */
export function slackOf(measure: Measure): number {
  return measure === "whole-run" ? 3 : 0;
}

function isSavedOrCompared({ save, compare, sweep }: BenchOptions): boolean {
  return (save !== undefined || compare !== undefined) && !sweep;
}

/** `round` counts from 0. A strategy that already has more rounds than that skips this one. */
export function planRound(round: number, samplers: readonly Sampler[], options: BenchOptions): Measurement[] {
  const contestMeasure = chooseMeasure(samplers, options);
  const open = findUndecided(samplers, contestMeasure);

  const measurements = samplers.flatMap((sampler) => {
    const ranked = measureFor(sampler, contestMeasure);
    // One first call gives a time by every measure but the warm ones.
    const own = sampler.isColdOnly ? ranked : sampler.ownMeasure;
    const callLength = sampler.isLong ? "long" : "short";
    return [...new Set([ranked, own])].flatMap((measure): Measurement | [] => {
      const done = sampler.timesOf(measure).length;
      const needed = measure === ranked && !sampler.isLong ? 2 : 1;
      const isWanted =
        done < needed ||
        (measure === ranked && (done < ROUNDS[callLength] || open.includes(sampler))) ||
        (measure === own && isSavedOrCompared(options) && done < SAVED_ROUNDS[callLength]);
      return isWanted && done <= round ? { sampler, measure, isNeeded: done < needed } : [];
    });
  });
  return round % 2 ? measurements.reverse() : measurements;
}

/** Returns the strategies whose rank is in doubt, and which have not used up their share of the time. */
function findUndecided(samplers: readonly Sampler[], measure: Measure): Sampler[] {
  const measured = new Map(
    samplers
      .map((each) => [each, rankedTimes(each, measure)] as const)
      .filter(([, { length }]) => length > 0),
  );
  const all = [...measured.values()];
  const comparer = new Comparer(all, slackOf(measure));
  const open = [...measured].filter(([, own]) =>
    all.some((other) => other !== own && comparer.isOpen(own, other)),
  );
  const spent = open.map(([{ runMs }, { length }]) => length * Math.max(runMs, MIN_ROUND_MS));
  return open
    .filter((_, at) => spent[at]! <= MAX_TIME_SHARE * Math.min(...spent))
    .map(([sampler]) => sampler);
}

/** Returns the most time that a contest's rounds may take. `runsMs` has each strategy's first run. */
export function budgetMs(
  runsMs: readonly number[],
  isMain: boolean,
  spareMs: number,
  options: BenchOptions,
): number {
  const min = isSavedOrCompared(options) ? CONTEST_MS.minSaved : CONTEST_MS.min;
  if (!isMain) return min;
  const wanted = Math.max(CONTEST_MS.main, MAIN.strategyMs * runsMs.length, MAIN.rounds * sum(runsMs));
  return Math.max(min, Math.min(wanted, spareMs, CONTEST_MS.max));
}
