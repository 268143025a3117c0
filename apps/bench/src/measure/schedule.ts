/** Decides who is measured in a contest's next round, so that the time goes to what is still open. */
import type { BenchOptions } from "../options.ts";
import { Comparer, median, type Times } from "../statistics/interval.ts";
import type { Contender } from "./contender.ts";

/** An interval that spans more than this says too little, even where the order is clear. */
const WIDEST_INTERVAL = 2.5;
/** A round takes about this long, however short the call. */
const SHORTEST_ROUND_MS = 250;
/** A slow strategy sits rounds out while it has had more than this many times the time of the quickest. */
const LARGEST_SHARE = 2.5;
/** The rounds that a strategy gets even when its place is clear, by the length of its call. */
const ROUNDS = { short: 4, long: 1 };
/** With no rival at hand, only a strategy's own rounds can tell a later run how much it varies. */
const SAVED_ROUNDS = { short: 10, long: 3 };

export interface Measurement {
  readonly contender: Contender;
  readonly isCold: boolean;
  /** Without it there would be no figure, so it is taken even when the time is up. */
  readonly isNeeded: boolean;
}

/**
 * Like is compared with like: if one can only be timed cold, all are ranked on first calls. In a sweep only kept
 * state counts, or every curve would jump at the size where one call passes a second.
 */
export function ranksCold(contenders: readonly Contender[], { sweep }: BenchOptions): boolean {
  return contenders.some(({ keepsState, isLong }) => keepsState || (isLong && !sweep));
}

function isRankedByFirstCalls(contender: Contender, isRankedCold: boolean): boolean {
  return isRankedCold || contender.isColdOnly;
}

export function rankedTimes(contender: Contender, isRankedCold: boolean): Times {
  return isRankedByFirstCalls(contender, isRankedCold) ? contender.coldTimes : contender.warmTimes;
}

export function isSavedOrCompared({ save, compare, sweep }: BenchOptions): boolean {
  return (save !== undefined || compare !== undefined) && !sweep;
}

/** `round` counts from 0. Whoever has more rounds than that already sits it out. */
export function measurementsOf(
  round: number,
  contenders: readonly Contender[],
  options: BenchOptions,
): Measurement[] {
  const isRankedCold = ranksCold(contenders, options);
  const open = stillOpen(contenders, isRankedCold);

  const measurements = contenders.flatMap((contender) =>
    [true, false].flatMap((isCold): Measurement | [] => {
      const givesRank = isCold === isRankedByFirstCalls(contender, isRankedCold);
      const givesMedian = isCold === contender.isColdOnly;
      if (!givesRank && !givesMedian) return [];
      const done = (isCold ? contender.coldTimes : contender.warmTimes).length;
      const callLength = contender.isLong ? "long" : "short";
      const needed = givesRank && !contender.isLong ? 2 : 1;
      const isWanted =
        done < needed ||
        (givesRank && (done < ROUNDS[callLength] || open.includes(contender))) ||
        (givesMedian && isSavedOrCompared(options) && done < SAVED_ROUNDS[callLength]);
      return isWanted && done <= round ? { contender, isCold, isNeeded: done < needed } : [];
    }),
  );
  return round % 2 ? measurements.reverse() : measurements;
}

/** Those whose place or ratio is in doubt, and who have not had more than their share of the time. */
function stillOpen(contenders: readonly Contender[], isRankedCold: boolean): Contender[] {
  const measured = new Map(
    contenders
      .map((each) => [each, rankedTimes(each, isRankedCold)] as const)
      .filter(([, { length }]) => length > 0),
  );
  const all = [...measured.values()].sort((a, b) => median(a) - median(b));
  const comparer = new Comparer(all);
  const isInDoubt = (one: Times, other: Times): boolean => {
    const { low, high } = comparer.ratioOf(one, other);
    return comparer.isOpen(one, other) || (high > WIDEST_INTERVAL * low && [one, other].includes(all[0]!));
  };
  const open = [...measured].filter(([, own]) => all.some((other) => other !== own && isInDoubt(own, other)));
  const spent = open.map(([{ callMs }, { length }]) => length * Math.max(callMs, SHORTEST_ROUND_MS));
  return open
    .filter((_, at) => spent[at]! <= LARGEST_SHARE * Math.min(...spent))
    .map(([contender]) => contender);
}
