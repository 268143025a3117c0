/**
 * Tells a change in a strategy's time from chance, and from a change in the machine's speed.
 *
 * A saved run can't take turns with a new one, so the machine may have been faster or slower then.
 * Each round's reference loop shows that. But a solver may slow down with the loop, or not at all.
 * So a change must be clear both in the plain times and in the times relative to the loop, and the
 * smaller of the two changes counts.
 */

import { median } from "../median.ts";
import { type MeasuredRow, MIN_GAP_MS, timesOf } from "../results.ts";
import { Comparer, type Times } from "./interval.ts";

export interface TimeChange {
  /** The new time over the old, without what a change in the machine's speed explains. */
  readonly ratio: number;
  readonly withinNoise: boolean;
}

/** Two runs differ by more than their rounds do, so a smaller change counts as noise. */
const MIN_CHANGE = 1.1;
/** An older file with no rounds says nothing of its scatter, or of its machine's speed. */
const MIN_CHANGE_WITHOUT_ROUNDS = 1.6;

type Timing = Pick<MeasuredRow, "rankedBy" | "rankedMs" | "rounds">;

export function changeSince(old: Timing, now: Timing): TimeChange {
  const { ratio, isClear } =
    old.rounds.length > 0 ? compareRounds(old, now) : compareWithOneTime(old.rankedMs, now);
  const isGapTooSmall = Math.abs(now.rankedMs - old.rankedMs) < MIN_GAP_MS[now.rankedBy];
  return { ratio, withinNoise: isGapTooSmall || !isClear };
}

function compareRounds(old: Timing, now: Timing): { ratio: number; isClear: boolean } {
  const plainRatio = now.rankedMs / old.rankedMs;
  const relativeRatio = median(relativeTimes(now)) / median(relativeTimes(old));
  // The median with 1 is the smaller of the two changes, or none if they point opposite ways.
  const ratio = median([1, plainRatio, relativeRatio]);
  const isClear =
    areApart(timesOf(old), timesOf(now)) &&
    areApart(relativeTimes(old), relativeTimes(now)) &&
    exceedsEitherWay(ratio, MIN_CHANGE);
  return { ratio, isClear };
}

function compareWithOneTime(oldMs: number, now: Timing): { ratio: number; isClear: boolean } {
  const ratio = now.rankedMs / oldMs;
  const isClear =
    areApart([oldMs], timesOf(now)) && exceedsEitherWay(ratio, MIN_CHANGE_WITHOUT_ROUNDS);
  return { ratio, isClear };
}

function relativeTimes({ rounds }: Timing): Times {
  return rounds.map(({ rankedMs, referenceMs }) => rankedMs / referenceMs);
}

function areApart(before: Times, after: Times): boolean {
  return new Comparer([before, after]).areApart(before, after);
}

function exceedsEitherWay(ratio: number, limit: number): boolean {
  return Math.max(ratio, 1 / ratio) > limit;
}
