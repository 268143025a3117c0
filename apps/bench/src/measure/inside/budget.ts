const SHORTEST_BUDGET_MS = 1000;
const LONGEST_BUDGET_MS = 5500;
const WANTED_SAMPLES = 7;
const MOST_SAMPLES = 50_000;
/** Past this, a second sample isn't worth the wait. */
const LONGEST_REPEATED_CALL_MS = 5000;

/** How many samples to take, given what one costs with its untimed hooks. `effort` scales a quick solver's budget. */
export function sampleCount(costMs: number, effort: number): number {
  const budget = Math.min(Math.max(WANTED_SAMPLES * costMs, effort * SHORTEST_BUDGET_MS), LONGEST_BUDGET_MS);
  const fewest = costMs > LONGEST_REPEATED_CALL_MS ? 1 : 2;
  return Math.min(Math.max(Math.round(budget / costMs), fewest), MOST_SAMPLES);
}
