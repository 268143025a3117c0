/** One strategy's time in each round. */
export type Times = readonly number[];

export interface Interval {
  readonly ratio: number;
  readonly ratioLow: number;
  readonly ratioHigh: number;
}

/** Student's t at 99.8%, by degrees of freedom. It is that strict because the question is asked after every round. */
// biome-ignore format: a table
const STUDENT_T = [
  Infinity, 318, 22.3, 10.2, 7.17, 5.89, 5.21, 4.79, 4.5, 4.3, 4.14, 4.02, 3.93, 3.85, 3.79, 3.73,
  3.69, 3.65, 3.61, 3.58, 3.55, 3.53, 3.5, 3.48, 3.47, 3.45, 3.43, 3.42, 3.41, 3.4, 3.39,
];
/** The deviation has a floor, because a few rounds can agree by luck. */
const MIN_DEVIATION = 0.01;
/** The scatter that is assumed before any is seen. It weighs as much as six rounds, so measured scatter soon prevails. */
const PRIOR = { deviation: 0.1, freedom: 6 };
/** Strategies whose ratio is below this count as equally fast. */
const MIN_DIFFERENCE = 1.02;

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(values.length - 1) >> 1]! + sorted[values.length >> 1]!) / 2;
}

/** Returns the mean of the logarithms, and its standard error. */
function logMean(values: readonly number[]): { mean: number; error: number } {
  const logs = values.map(Math.log);
  const mean = logs.reduce((total, log) => total + log, 0) / logs.length;
  const squares = logs.reduce((total, log) => total + (log - mean) ** 2, 0);
  return {
    mean,
    error: Math.max(Math.sqrt(squares / (logs.length - 1)) || 0, MIN_DEVIATION) / Math.sqrt(logs.length),
  };
}

/** Compares the strategies of one contest. All their rounds together tell how far off a single one may be. */
export class Comparer {
  /** The standard deviation of a short round's logarithm. */
  readonly #scatter: number;
  readonly #freedom: number;
  readonly #slackMs: number;

  /** Times that differ by no more than `slackMs` count as equal. */
  constructor(all: readonly Times[], slackMs = 0) {
    this.#slackMs = slackMs;
    let [squares, freedom] = [PRIOR.freedom * PRIOR.deviation ** 2, PRIOR.freedom];
    for (const times of all.filter(({ length }) => length > 1)) {
      squares += (times.length - 1) * times.length * (logMean(times).error * steadiness(times)) ** 2;
      freedom += times.length - 1;
    }
    this.#scatter = Math.sqrt(squares / freedom);
    this.#freedom = freedom;
  }

  /** Returns how many times as long `slow` takes as `fast`, with the narrower of two intervals. */
  ratioOf(slow: Times, fast: Times): Interval {
    const [paired, pooled] = [pairedEstimate(slow, fast), this.#pooledEstimate(slow, fast)];
    const { mean, margin } = paired.margin < pooled.margin ? paired : pooled;
    const ratio = median(slow) / median(fast);
    return {
      ratio,
      ratioLow: Math.min(ratio, Math.exp(mean - margin)),
      ratioHigh: Math.max(ratio, Math.exp(mean + margin)),
    };
  }

  beats(fast: Times, slow: Times): boolean {
    return this.ratioOf(slow, fast).ratioLow > MIN_DIFFERENCE && median(slow) - median(fast) > this.#slackMs;
  }

  /** Whether more rounds could still change the order of two strategies. */
  isOpen(one: Times, other: Times): boolean {
    const { ratioLow, ratioHigh } = this.ratioOf(one, other);
    const areEqual = ratioLow > 1 / MIN_DIFFERENCE ** 2 && ratioHigh < MIN_DIFFERENCE ** 2;
    return (
      !areEqual &&
      Math.abs(median(one) - median(other)) >= this.#slackMs &&
      !this.beats(one, other) &&
      !this.beats(other, one)
    );
  }

  /** This estimate works from a single round of a slow strategy, by taking its error from the others' scatter. */
  #pooledEstimate(slow: Times, fast: Times): Estimate {
    const errorOf = (times: Times): number =>
      Math.max(logMean(times).error, this.#scatter / steadiness(times) / Math.sqrt(times.length));
    return {
      mean: logMean(slow).mean - logMean(fast).mean,
      margin: studentT(this.#freedom) * Math.hypot(errorOf(slow), errorOf(fast)),
    };
  }
}

/** A call of seconds averages out the machine's swings. One of 8 s was measured to scatter half as much as a short one, or less. */
function steadiness(times: Times): number {
  return Math.min(Math.max(Math.cbrt(median(times) / 1000), 1), 2);
}

/** An estimate of a ratio's logarithm. */
interface Estimate {
  readonly mean: number;
  readonly margin: number;
}

/** Pairs the times by round, so that the machine's drift cancels out of their ratio. This needs several rounds. */
function pairedEstimate(slow: Times, fast: Times): Estimate {
  const ratios = slow.slice(0, fast.length).map((ms, round) => ms / fast[round]!);
  const { mean, error } = logMean(ratios);
  return { mean, margin: studentT(ratios.length - 1) * error };
}

function studentT(freedom: number): number {
  return STUDENT_T[freedom] ?? STUDENT_T.at(-1)!;
}
