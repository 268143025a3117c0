import { beats, median, ratioOf } from "./interval.ts";

export interface Standing {
  /** 1 plus the number of strategies that clearly beat it. */
  readonly rank: number;
  /** To the fastest. */
  readonly ratio: number;
  readonly ratioLow: number;
  readonly ratioHigh: number;
}

/** Each list has a strategy's time in each round. `own` is one of `all`. */
export function standingOf(own: readonly number[], all: readonly (readonly number[])[]): Standing {
  const fastest = all.reduce((best, each) => (median(each) < median(best) ? each : best));
  const { ratio, low, high } = own === fastest ? { ratio: 1, low: 1, high: 1 } : ratioOf(own, fastest);
  return { rank: 1 + all.filter((other) => beats(other, own)).length, ratio, ratioLow: low, ratioHigh: high };
}
