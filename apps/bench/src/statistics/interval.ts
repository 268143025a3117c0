export interface Interval {
  readonly ratio: number;
  readonly low: number;
  readonly high: number;
}

/** Student's t at 99.8%, by degrees of freedom. It is that strict because the question is asked after every round. */
const STUDENT = [
  Infinity,
  318,
  22.3,
  10.2,
  7.17,
  5.89,
  5.21,
  4.79,
  4.5,
  4.3,
  4.14,
  4.02,
  3.93,
  3.85,
  3.79,
  3.73,
];
/** A few rounds can agree by luck. */
const LEAST_DEVIATION = 0.01;
/** How far one round may be off. Two processes can get different code from the JIT, which a long call evens out. */
const WORST_ROUND = { short: Math.log(4), long: Math.log(1.8) };
const LONG_MS = 500;
/** A smaller difference is none. */
const LEAST_DIFFERENCE = 1.02;

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(values.length - 1) >> 1]! + sorted[values.length >> 1]!) / 2;
}

/** The mean of logarithms, and its standard error. */
export function logMean(values: readonly number[]): { mean: number; error: number } {
  const logs = values.map(Math.log);
  const mean = logs.reduce((total, log) => total + log, 0) / logs.length;
  const squares = logs.reduce((total, log) => total + (log - mean) ** 2, 0);
  return {
    mean,
    error: Math.max(Math.sqrt(squares / (logs.length - 1)) || 0, LEAST_DEVIATION) / Math.sqrt(logs.length),
  };
}

/** How many times as long `slow` takes as `fast`. The times of one round are a pair, since they met the same machine. */
export function ratioOf(slow: readonly number[], fast: readonly number[]): Interval {
  const pairs = slow.slice(0, fast.length).map((ms, round) => ms / fast[round]!);
  const { mean, error } = logMean(pairs);
  const worstRound = Math.min(median(slow), median(fast)) > LONG_MS ? WORST_ROUND.long : WORST_ROUND.short;
  const student = STUDENT[pairs.length - 1] ?? STUDENT.at(-1)!;
  const margin = Math.min(student * error, worstRound / Math.sqrt(pairs.length) + error);
  const ratio = median(slow) / median(fast);
  return {
    ratio,
    low: Math.min(ratio, Math.exp(mean - margin)),
    high: Math.max(ratio, Math.exp(mean + margin)),
  };
}

export function beats(fast: readonly number[], slow: readonly number[]): boolean {
  return ratioOf(slow, fast).low > LEAST_DIFFERENCE;
}

/** Whether more rounds could still change the order of two strategies. */
export function isOpen(one: readonly number[], other: readonly number[]): boolean {
  const { low, high } = ratioOf(one, other);
  const areEqual = low > 1 / LEAST_DIFFERENCE ** 2 && high < LEAST_DIFFERENCE ** 2;
  return !areEqual && !beats(one, other) && !beats(other, one);
}
