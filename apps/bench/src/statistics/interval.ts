/**
 * Tells whether one strategy is really faster than another, or only had luckier rounds.
 *
 * Noise multiplies a time, so the statistics are of logarithms, where a ratio is a difference. The
 * interval of that difference is Student's. A slow strategy has too few rounds to show its own
 * scatter, that is, their variance. So the variance is pooled from all strategies in the race.
 */

import { median } from "../median.ts";

/** One strategy's time in each round. */
export type Times = readonly number[];

/** The range in which a ratio of two times lies. */
export interface Interval {
  readonly low: number;
  readonly high: number;
}

/**
 * Each round after a strategy's first is a degree of freedom, and the scatter is unknown below this
 * many. Two strategies then have four rounds each. On a machine with two speeds, luck gives one of
 * them all the fast rounds in 1 race of 128.
 */
const MIN_DEGREES_OF_FREEDOM = 6;
/** A pair needs this many rounds between them, since others' scatter says little of one call. */
const MIN_PAIR_ROUNDS = 4;
/**
 * Student's t at 99.5%, for each degree of freedom from `MIN_DEGREES_OF_FREEDOM` on. It is that
 * strict because the question is asked again after every round.
 */
// biome-ignore format: a table
const STUDENT_T = [
  4.32, 4.03, 3.83, 3.69, 3.58, 3.5, 3.43, 3.37, 3.33, 3.29, 3.25, 3.22, 3.2,
  3.17, 3.15, 3.14, 3.12, 3.1, 3.09, 3.08, 3.07, 3.06, 3.05, 3.04, 3.03,
];
/** A round's time is capped at this many times the median, to limit the effect of one stall. */
const MAX_OVER_MEDIAN = 2;
/** One strategy beats another only if the whole interval of their ratio lies above this. */
const MIN_WINNING_RATIO = 1.02;
/** Two strategies are known to be equal once their interval lies within this factor of 1. */
const MAX_EQUAL_RATIO = MIN_WINNING_RATIO ** 2;

/** Compares any two strategies of one race. */
export class Comparer {
  readonly #degreesOfFreedom: number;
  readonly #pooledVariance: number;
  readonly #minGapMs: number;

  /** Two strategies whose medians differ by less than `minGapMs` count as equal. */
  constructor(allTimes: readonly Times[], minGapMs = 0) {
    const repeated = allTimes.filter((times) => times.length > 1);
    const sumOfSquares = sum(repeated.map((times) => (times.length - 1) * logVariance(times)));
    this.#degreesOfFreedom = sum(repeated.map((times) => times.length - 1));
    this.#pooledVariance = sumOfSquares / this.#degreesOfFreedom;
    this.#minGapMs = minGapMs;
  }

  get knowsScatter(): boolean {
    return this.#degreesOfFreedom >= MIN_DEGREES_OF_FREEDOM;
  }

  /** Returns the interval of `one` over `other`, or `undefined` if the rounds are too few. */
  intervalOf(one: Times, other: Times): Interval | undefined {
    if (!this.knowsScatter || one.length + other.length < MIN_PAIR_ROUNDS) return undefined;
    const standardError = Math.hypot(this.#standardErrorOf(one), this.#standardErrorOf(other));
    const margin = studentT(this.#degreesOfFreedom) * standardError;
    const difference = logMean(one) - logMean(other);
    // The report shows the ratio of the medians, so the interval must hold it.
    const ratio = median(one) / median(other);
    return {
      low: Math.min(ratio, Math.exp(difference - margin)),
      high: Math.max(ratio, Math.exp(difference + margin)),
    };
  }

  beats(fast: Times, slow: Times): boolean {
    const interval = this.intervalOf(slow, fast);
    if (interval === undefined || this.#isGapTooSmall(fast, slow)) return false;
    return interval.low > MIN_WINNING_RATIO;
  }

  areApart(one: Times, other: Times): boolean {
    return this.beats(one, other) || this.beats(other, one);
  }

  /** Whether more rounds could still change the order of two strategies. */
  isOrderOpen(one: Times, other: Times): boolean {
    const interval = this.intervalOf(one, other);
    if (interval === undefined) return true;
    const isNearOne = Math.max(interval.high, 1 / interval.low) < MAX_EQUAL_RATIO;
    const areEqual = isNearOne || this.#isGapTooSmall(one, other);
    return !areEqual && !this.areApart(one, other);
  }

  #isGapTooSmall(one: Times, other: Times): boolean {
    return Math.abs(median(one) - median(other)) < this.#minGapMs;
  }

  /** Returns the error of `logMean`, by the pooled variance or, if larger, the strategy's own. */
  #standardErrorOf(times: Times): number {
    const variance = Math.max(logVariance(times), this.#pooledVariance);
    return Math.sqrt(variance / times.length);
  }
}

/** Beyond the table, t hardly falls any further. */
function studentT(degreesOfFreedom: number): number {
  return STUDENT_T[degreesOfFreedom - MIN_DEGREES_OF_FREEDOM] ?? STUDENT_T.at(-1)!;
}

function logsOf(times: Times): number[] {
  const maxMs = MAX_OVER_MEDIAN * median(times);
  return times.map((ms) => Math.log(Math.min(ms, maxMs)));
}

function logMean(times: Times): number {
  return sum(logsOf(times)) / times.length;
}

/** The variance of a single round is 0. */
function logVariance(times: Times): number {
  const mean = logMean(times);
  const squares = logsOf(times).map((log) => (log - mean) ** 2);
  return sum(squares) / Math.max(times.length - 1, 1);
}

/** Core's `sum` refuses an infinity, which is the logarithm of a saved time of zero. */
function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
