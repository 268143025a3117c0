import { Comparer, type Interval, median, type Times } from "./interval.ts";

/** The ratio is this strategy's time over that of the fastest. */
export interface Ranking extends Interval {
  /** The rank is 1 plus the number of strategies that clearly beat this one. */
  readonly rank: number;
}

/** Ranks `own` among `all`, which must include it. */
export function rankAmong(own: Times, all: readonly Times[], slackMs = 0): Ranking {
  const comparer = new Comparer(all, slackMs);
  const fastest = all.reduce((best, each) => (median(each) < median(best) ? each : best));
  const interval = own === fastest ? { ratio: 1, ratioLow: 1, ratioHigh: 1 } : comparer.ratioOf(own, fastest);
  return { rank: 1 + all.filter((other) => comparer.beats(other, own)).length, ...interval };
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
