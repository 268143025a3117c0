/** Decides how long a contest may take and whose round is next, so that the time goes to the open comparisons. */
import { sum } from "@aoc-workbench/core";
import { Comparer, type Times } from "../statistics/interval.ts";

/** A call this long has warmed the JIT by itself, and is too costly to repeat without a reason. */
export const LONG_CALL_MS = 1000;
/** With this budget two days end within a minute, unless their first calls alone take longer. */
export const DAY_MS = 27_000;

/** A strategy gets this many rounds even when the time is up. */
const NEEDED_ROUNDS = { short: 2, long: 1 };
/** A strategy gets this many rounds, and this much time, even when its place is clear. */
const USUAL_ROUNDS = { short: 4, long: 1 };
const USUAL_MS = 1000;
/** A saved run needs more rounds, since only they can tell a later run how much a strategy varies. */
const SAVED_ROUNDS = { short: 10, long: 4 };
const MAX_ROUNDS = 30;

/** The time for each strategy in a contest that the summary leaves out, such as a first part. */
const BRIEF_STRATEGY_MS = 1000;
const MIN_SAVED_CONTEST_MS = 5000;
/** A main contest wants `ms` for each strategy, or time for `rounds` of all if that is more. */
const MAIN = { ms: 4500, rounds: 6, maxMs: 36_000 };

/** How far the measuring of one strategy has got. */
export interface Standing {
  readonly times: Times;
  /** How long its latest round took, from the start of the process to the end. */
  readonly roundMs: number;
}

export interface Schedule {
  readonly leftMs: number;
  readonly slackMs: number;
  /** Whether the results will be saved, or compared with saved ones. */
  readonly isSaved: boolean;
}

/** Returns the strategy whose round is next, or `undefined` when the contest is over. */
export function chooseNext<Strategy extends Standing>(
  strategies: readonly Strategy[],
  { leftMs, slackMs, isSaved }: Schedule,
): Strategy | undefined {
  const allTimes = strategies.map(({ times }) => times);
  const comparer = new Comparer(allTimes, slackMs);
  const lacksScatter = strategies.length > 1 && !comparer.knowsScatter;

  const isDue = (strategy: Strategy): boolean => {
    const { times, roundMs } = strategy;
    const length = roundMs < LONG_CALL_MS ? "short" : "long";
    if (times.length < NEEDED_ROUNDS[length] || (length === "short" && lacksScatter)) return true;
    if (roundMs > leftMs || times.length >= MAX_ROUNDS) return false;
    if (times.length < (isSaved ? SAVED_ROUNDS : USUAL_ROUNDS)[length]) return true;
    if (times.length * roundMs < USUAL_MS) return true;
    return strategies.some((other) => other !== strategy && comparer.isOpen(times, other.times));
  };
  // The sharpest ratios for the time come from giving half as many rounds to one that is four times as slow.
  const weightedRounds = ({ times, roundMs }: Standing): number =>
    times.length * Math.sqrt(roundMs);
  return strategies.filter(isDue).sort((a, b) => weightedRounds(a) - weightedRounds(b))[0];
}

/** Returns the most time that a contest's rounds may take. Only a main contest has a `spareMs` to draw on. */
export function budgetMs(
  strategies: readonly Standing[],
  spareMs: number,
  isSaved: boolean,
): number {
  const least = Math.max(BRIEF_STRATEGY_MS * strategies.length, isSaved ? MIN_SAVED_CONTEST_MS : 0);
  const wanted = Math.max(MAIN.ms * strategies.length, MAIN.rounds * totalRoundMs(strategies));
  return Math.max(least, Math.min(wanted, spareMs, MAIN.maxMs));
}

export function totalRoundMs(strategies: readonly Standing[]): number {
  return sum(strategies.map(({ roundMs }) => roundMs));
}
