/** Made-up races, for the tests of ranking and drawing. */

import { median } from "../src/median.ts";
import { rankRace } from "../src/statistics/ranking.ts";

/** Returns the times of rounds that don't scatter at all. */
export const steady = (ms, rounds = 6) => Array(rounds).fill(ms);

/** Ranks strategies that have the given times in their rounds. `fieldsOf` adds to their rows. */
export function rankedRace(
  timesByStrategy,
  { part = 1, size = 1, rankedBy = "warm", fieldsOf = (_strategy) => ({}) } = {},
) {
  const rows = Object.entries(timesByStrategy).map(([strategy, times]) => ({
    puzzle: "2015/1",
    part,
    strategy,
    params: {},
    inputHash: "a",
    status: "measured",
    answer: "1",
    rankedBy,
    rankedMs: median(times),
    medianMs: median(times),
    rounds: times.map((rankedMs) => ({ rankedMs })),
    spreadMs: 0,
    coldMs: 100,
    parseMs: 1,
    topLevelMs: 1,
    ownBytes: 6e6,
    allocatedBytes: 0,
    gcShare: 0,
    ...fieldsOf(strategy),
  }));
  const params = { size };
  return rankRace({ part, params, inputName: "example 1", wantedRankedBy: rankedBy, rows });
}
