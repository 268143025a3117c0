/**
 * Decides how long a race may take, and which strategy has the next round.
 *
 * Every strategy gets a few rounds. After that, only those whose order is still open get more,
 * until the time is up. Telling whether an order is open is the one use that measuring has for
 * `statistics/`.
 */

import { sum } from "@aoc-workbench/core";
import { Comparer, type Times } from "../statistics/interval.ts";

/** A call this long has warmed the JIT by itself, and is too costly to repeat without a reason. */
export const LONG_CALL_MS = 1000;
/** With this budget two days end within a minute, unless their first calls alone take longer. */
export const DAY_BUDGET_MS = 27_000;

/** The fewest rounds that a strategy gets. */
interface RoundCounts {
  /** It gets these even when the time is up. */
  readonly required: number;
  /** It gets these while there is time, even when its rank is already clear. */
  readonly usual: number;
  /** These replace `usual` under `--save` or `--compare`, which need each strategy's scatter. */
  readonly saved: number;
}

const SHORT_ROUND_COUNTS: RoundCounts = { required: 2, usual: 4, saved: 10 };
const LONG_ROUND_COUNTS: RoundCounts = { required: 1, usual: 1, saved: 4 };
const MAX_ROUNDS = 30;
/** While there is time, a strategy's rounds go on for this long, even when its rank is clear. */
const USUAL_STRATEGY_MS = 1000;

/** A race may take this long for each strategy, even with no time to spare. */
const MIN_BUDGET_PER_STRATEGY_MS = 1000;
/** A race that is saved or compared may take this long, even with no time to spare. */
const MIN_SAVED_BUDGET_MS = 5000;
/** With time to spare, a race may take this long for each strategy. */
const FULL_BUDGET_PER_STRATEGY_MS = 4500;
/** With time to spare, a slow race may take longer still: this many rounds of each strategy. */
const FULL_BUDGET_ROUNDS = 6;
const MAX_BUDGET_MS = 36_000;

/** How far the measuring of one strategy has got. */
export interface Progress {
  readonly times: Times;
  /** How long its latest round took, which is the best guess for its next. */
  readonly roundMs: number;
}

export interface RaceState {
  readonly timeLeftMs: number;
  /** Times that differ by less than this count as equal. */
  readonly minGapMs: number;
  /** Whether the results will be saved, or compared with saved ones. */
  readonly isSaved: boolean;
}

/** Returns the most time that a race's rounds may take, if the command can spare `spareMs`. */
export function budgetMs(
  strategies: readonly Progress[],
  { spareMs, isSaved }: { readonly spareMs: number; readonly isSaved: boolean },
): number {
  const leastMs = Math.max(
    MIN_BUDGET_PER_STRATEGY_MS * strategies.length,
    isSaved ? MIN_SAVED_BUDGET_MS : 0,
  );
  const wantedMs = Math.max(
    FULL_BUDGET_PER_STRATEGY_MS * strategies.length,
    FULL_BUDGET_ROUNDS * oneRoundEachMs(strategies),
  );
  const affordableMs = Math.min(wantedMs, spareMs, MAX_BUDGET_MS);
  return Math.max(leastMs, affordableMs);
}

/** Returns how long it takes to give every strategy one round. */
export function oneRoundEachMs(strategies: readonly Progress[]): number {
  return sum(strategies.map(({ roundMs }) => roundMs));
}

/** Returns the strategy whose round is next, or `undefined` when the race is over. */
export function chooseNext<Strategy extends Progress>(
  strategies: readonly Strategy[],
  state: RaceState,
): Strategy | undefined {
  const allTimes = strategies.map(({ times }) => times);
  const comparer = new Comparer(allTimes, state.minGapMs);
  const candidates = strategies.filter((strategy) => {
    const others = strategies.filter((other) => other !== strategy);
    return needsRound(strategy, others, comparer, state);
  });
  return candidates.sort((a, b) => weightedRounds(a) - weightedRounds(b))[0];
}

function needsRound(
  { times, roundMs }: Progress,
  others: readonly Progress[],
  comparer: Comparer,
  { timeLeftMs, isSaved }: RaceState,
): boolean {
  const rounds = times.length;
  const isShort = roundMs < LONG_CALL_MS;
  const counts = isShort ? SHORT_ROUND_COUNTS : LONG_ROUND_COUNTS;

  // These rounds are run whatever the time. Nothing can be ranked until the scatter is known.
  if (rounds < counts.required) return true;
  if (isShort && others.length > 0 && !comparer.knowsScatter) return true;

  if (roundMs > timeLeftMs || rounds >= MAX_ROUNDS) return false;

  // These rounds are run only while there is time.
  if (rounds < (isSaved ? counts.saved : counts.usual)) return true;
  if (rounds * roundMs < USUAL_STRATEGY_MS) return true;
  return others.some((other) => comparer.isOrderOpen(times, other.times));
}

/**
 * The strategy with the lowest value goes next. So one that is four times as slow as another gets
 * half as many rounds, which gives the narrowest intervals for the time that is spent.
 */
function weightedRounds({ times, roundMs }: Progress): number {
  return times.length * Math.sqrt(roundMs);
}
