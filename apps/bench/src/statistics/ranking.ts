import { Comparer, median, type Times } from "./interval.ts";

export interface Ranking {
  /** The rank is 1 plus the number of strategies that clearly beat this one. */
  readonly rank: number;
  /** The ratio is this strategy's time over that of the fastest. */
  readonly ratio: number;
  /** The interval is `null` if the rounds were too few to know it. */
  readonly ratioLow: number | null;
  readonly ratioHigh: number | null;
}

/** Ranks `own` among `all`, which must include it. */
export function rankAmong(own: Times, all: readonly Times[], slackMs = 0): Ranking {
  const comparer = new Comparer(all, slackMs);
  const fastest = all.reduce((best, each) => (median(each) < median(best) ? each : best));
  const interval = own === fastest ? { low: 1, high: 1 } : comparer.intervalOf(own, fastest);
  return {
    rank: 1 + all.filter((other) => comparer.beats(other, own)).length,
    ratio: median(own) / median(fastest),
    ratioLow: interval?.low ?? null,
    ratioHigh: interval?.high ?? null,
  };
}

/** Returns the longest runs of ladder neighbours in which none clearly beats another, slowest first. Runs may overlap. */
export function findCloseCalls(timesByName: ReadonlyMap<string, Times>, slackMs = 0): string[][] {
  const comparer = new Comparer([...timesByName.values()], slackMs);
  const runs: string[][] = [];
  let run: string[] = [];
  for (const [name, times] of [...timesByName].sort(([, a], [, b]) => median(b) - median(a))) {
    const beaten = run.findLastIndex((slower) => comparer.beats(times, timesByName.get(slower)!));
    if (beaten >= 0) runs.push(run);
    run = [...run.slice(beaten + 1), name];
  }
  return [...runs, run].filter(({ length }) => length > 1);
}
