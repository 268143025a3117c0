/** Decides which strategies a contest's next round measures, so that the time goes to the open comparisons. */
import type { BenchOptions } from "../options.ts";
import { Comparer, median, type Times } from "../statistics/interval.ts";
import type { Sampler } from "./sampler.ts";

/** An interval whose ends differ by more than this factor needs more rounds, even where the order is clear. */
const MAX_INTERVAL = 2.5;
/** A round takes about this long, however short the call. */
const MIN_ROUND_MS = 250;
/** A slow strategy skips rounds while it has used more than this many times the time of the quickest. */
const MAX_TIME_SHARE = 2.5;
/** The rounds that a strategy gets even when its place is clear, by the length of its call. */
const ROUNDS = { short: 4, long: 1 };
/** A saved run needs more rounds, since only they can tell a later run how much a strategy varies. */
const SAVED_ROUNDS = { short: 10, long: 3 };

export interface Measurement {
  readonly sampler: Sampler;
  readonly isCold: boolean;
  /** Whether the row would have no figure without this measurement, which is then taken even when the time is up. */
  readonly isNeeded: boolean;
}

/**
 * If one strategy can only be timed cold, all are ranked on first calls, to be fair. In a sweep only kept
 * state counts, or every curve would jump at the size where one call passes a second.
 */
export function ranksCold(samplers: readonly Sampler[], { sweep }: BenchOptions): boolean {
  return samplers.some(({ keepsState, isLong }) => keepsState || (isLong && !sweep));
}

function isRankedByFirstCalls(sampler: Sampler, isRankedCold: boolean): boolean {
  return isRankedCold || sampler.isColdOnly;
}

export function rankedTimes(sampler: Sampler, isRankedCold: boolean): Times {
  return isRankedByFirstCalls(sampler, isRankedCold) ? sampler.coldTimes : sampler.warmTimes;
}

export function isSavedOrCompared({ save, compare, sweep }: BenchOptions): boolean {
  return (save !== undefined || compare !== undefined) && !sweep;
}

/** `round` counts from 0. A strategy that already has more rounds than that skips this one. */
export function planRound(round: number, samplers: readonly Sampler[], options: BenchOptions): Measurement[] {
  const isRankedCold = ranksCold(samplers, options);
  const open = findUndecided(samplers, isRankedCold);

  const measurements = samplers.flatMap((sampler) =>
    [true, false].flatMap((isCold): Measurement | [] => {
      const givesRank = isCold === isRankedByFirstCalls(sampler, isRankedCold);
      const givesMedian = isCold === sampler.isColdOnly;
      if (!givesRank && !givesMedian) return [];
      const done = (isCold ? sampler.coldTimes : sampler.warmTimes).length;
      const callLength = sampler.isLong ? "long" : "short";
      const needed = givesRank && !sampler.isLong ? 2 : 1;
      const isWanted =
        done < needed ||
        (givesRank && (done < ROUNDS[callLength] || open.includes(sampler))) ||
        (givesMedian && isSavedOrCompared(options) && done < SAVED_ROUNDS[callLength]);
      return isWanted && done <= round ? { sampler, isCold, isNeeded: done < needed } : [];
    }),
  );
  return round % 2 ? measurements.reverse() : measurements;
}

/** Returns the strategies whose rank or ratio is in doubt, and which have not used up their share of the time. */
function findUndecided(samplers: readonly Sampler[], isRankedCold: boolean): Sampler[] {
  const measured = new Map(
    samplers
      .map((each) => [each, rankedTimes(each, isRankedCold)] as const)
      .filter(([, { length }]) => length > 0),
  );
  const all = [...measured.values()].sort((a, b) => median(a) - median(b));
  const comparer = new Comparer(all);
  const isInDoubt = (one: Times, other: Times): boolean => {
    const { low, high } = comparer.ratioOf(one, other);
    return comparer.isOpen(one, other) || (high > MAX_INTERVAL * low && [one, other].includes(all[0]!));
  };
  const open = [...measured].filter(([, own]) => all.some((other) => other !== own && isInDoubt(own, other)));
  const spent = open.map(([{ callMs }, { length }]) => length * Math.max(callMs, MIN_ROUND_MS));
  return open
    .filter((_, at) => spent[at]! <= MAX_TIME_SHARE * Math.min(...spent))
    .map(([sampler]) => sampler);
}
