/** One strategy's time in each round. */
export type Times = readonly number[];

/** The range in which a ratio of two times lies. */
export interface Interval {
  readonly low: number;
  readonly high: number;
}

/**
 * Each round after a strategy's first is a degree of freedom, and the scatter is unknown below this many. Two
 * strategies then have four rounds each, and on a machine with two speeds, luck gives one of them all the fast
 * rounds in 1 race of 128.
 */
const MIN_DEGREES_OF_FREEDOM = 6;
/** Two strategies need this many rounds between them, since others' scatter says little about a single call. */
const MIN_PAIR_ROUNDS = 4;
/** Student's t at 99.5%, from `MIN_DEGREES_OF_FREEDOM` on. It is that strict because the question is asked after every round. */
// biome-ignore format: a table
const STUDENT_T = [
  4.32, 4.03, 3.83, 3.69, 3.58, 3.5, 3.43, 3.37, 3.33, 3.29, 3.25, 3.22, 3.2,
  3.17, 3.15, 3.14, 3.12, 3.1, 3.09, 3.08, 3.07, 3.06, 3.05, 3.04, 3.03,
];
/** A round counts as at most this many times the median, so that one stall doesn't blur every interval. */
const MAX_OVER_MEDIAN = 2;
/** Strategies whose ratio is below this count as equally fast. */
const MIN_DIFFERENCE = 1.02;

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(values.length - 1) >> 1]! + sorted[values.length >> 1]!) / 2;
}

/** Compares the strategies of one contest. All their rounds together tell how far off a single one may be. */
export class Comparer {
  readonly #degreesOfFreedom: number;
  readonly #variance: number;
  readonly #slackMs: number;

  /** Times that differ by no more than `slackMs` count as equal. */
  constructor(all: readonly Times[], slackMs = 0) {
    const repeated = all.filter((times) => times.length > 1);
    this.#degreesOfFreedom = sum(repeated.map((times) => times.length - 1));
    this.#variance =
      sum(repeated.map((times) => (times.length - 1) * logVariance(times))) /
      this.#degreesOfFreedom;
    this.#slackMs = slackMs;
  }

  get knowsScatter(): boolean {
    return this.#degreesOfFreedom >= MIN_DEGREES_OF_FREEDOM;
  }

  /** Returns how many times as long `one` may take as `other`, or `undefined` if the rounds are too few to know. */
  intervalOf(one: Times, other: Times): Interval | undefined {
    if (!this.knowsScatter || one.length + other.length < MIN_PAIR_ROUNDS) return undefined;
    const studentT =
      STUDENT_T[this.#degreesOfFreedom - MIN_DEGREES_OF_FREEDOM] ?? STUDENT_T.at(-1)!;
    const margin = studentT * Math.hypot(this.#errorOf(one), this.#errorOf(other));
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
    return (
      interval !== undefined && interval.low > MIN_DIFFERENCE && !this.#areWithinSlack(fast, slow)
    );
  }

  areApart(one: Times, other: Times): boolean {
    return this.beats(one, other) || this.beats(other, one);
  }

  /** Whether more rounds could still change the order of two strategies. */
  isOpen(one: Times, other: Times): boolean {
    const interval = this.intervalOf(one, other);
    if (interval === undefined) return true;
    const areEqual = Math.max(interval.high, 1 / interval.low) < MIN_DIFFERENCE ** 2;
    return !(areEqual || this.#areWithinSlack(one, other) || this.areApart(one, other));
  }

  #areWithinSlack(one: Times, other: Times): boolean {
    return Math.abs(median(one) - median(other)) < this.#slackMs;
  }

  /** Returns the standard error of `logMean`. A strategy that scatters more than the rest goes by its own rounds. */
  #errorOf(times: Times): number {
    return Math.sqrt(Math.max(logVariance(times), this.#variance) / times.length);
  }
}

function logsOf(times: Times): number[] {
  const max = MAX_OVER_MEDIAN * median(times);
  return times.map((ms) => Math.log(Math.min(ms, max)));
}

function logMean(times: Times): number {
  return sum(logsOf(times)) / times.length;
}

/** The variance of a single round is 0. */
function logVariance(times: Times): number {
  const mean = logMean(times);
  return sum(logsOf(times).map((log) => (log - mean) ** 2)) / Math.max(times.length - 1, 1);
}

/** Core's `sum` refuses an infinity, which is the logarithm of a saved time of zero. */
function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
