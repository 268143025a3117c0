/** Tells a change in a strategy's time from chance, and from a change in the machine's speed. */
import { type MeasuredRow, type RoundTimes, SLACK_MS } from "../rows.ts";
import { Comparer, median, type Times } from "./interval.ts";

export interface TimeChange {
  /** The new time over the old, without what a change in the machine's speed explains. */
  readonly ratio: number;
  readonly withinNoise: boolean;
}

/** Two runs differ by more than their rounds do, so a smaller change counts as noise. */
const MIN_CHANGE = 1.1;
/** Without its rounds, a saved run says nothing of its scatter or of the machine's speed. */
const MIN_CHANGE_WITHOUT_ROUNDS = 1.6;

type Timed = Pick<MeasuredRow, "rankedBy" | "rankedMs" | "rounds">;

/**
 * A saved run can't be alternated with, and a solver may slow down with the machine or not at all. So a change
 * must be clear both in the times and in the times over those of the reference loop, and the smaller counts.
 */
export function changeSince(old: Timed, now: Timed): TimeChange {
  const plainRatio = now.rankedMs / old.rankedMs;
  const isWithinSlack = Math.abs(now.rankedMs - old.rankedMs) < SLACK_MS[now.rankedBy];
  if (old.rounds.length === 0) {
    const isClear =
      areApart([old.rankedMs], plainTimes(now.rounds)) &&
      exceeds(plainRatio, MIN_CHANGE_WITHOUT_ROUNDS);
    return { ratio: plainRatio, withinNoise: isWithinSlack || !isClear };
  }
  const before = relativeTimes(old.rounds);
  const after = relativeTimes(now.rounds);
  // The median with 1 is the smaller of the two changes, or none if they point opposite ways.
  const ratio = median([1, plainRatio, median(after) / median(before)]);
  const isClear =
    areApart(plainTimes(old.rounds), plainTimes(now.rounds)) && areApart(before, after);
  return { ratio, withinNoise: isWithinSlack || !isClear || !exceeds(ratio, MIN_CHANGE) };
}

function plainTimes(rounds: readonly RoundTimes[]): Times {
  return rounds.map(({ rankedMs }) => rankedMs);
}

function relativeTimes(rounds: readonly RoundTimes[]): Times {
  return rounds.map(({ rankedMs, referenceMs }) => rankedMs / referenceMs);
}

function areApart(before: Times, after: Times): boolean {
  return new Comparer([before, after]).areApart(before, after);
}

function exceeds(ratio: number, limit: number): boolean {
  return Math.max(ratio, 1 / ratio) > limit;
}
