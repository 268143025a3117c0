import {
  type MeasuredRace,
  type MeasuredRow,
  minGapMsOf,
  type RankedRace,
  type Ranking,
  type Row,
  timesOf,
} from "../results.ts";
import { Comparer } from "./interval.ts";

/** Gives each measured row its rank and its ratio, and finds those that are too close to call. */
export function rankRace(race: MeasuredRace): RankedRace {
  const measured = race.rows.filter((row) => row.status === "measured");
  const comparer = comparerFor(measured);
  const rows = race.rows.map((row): Row => {
    if (row.status !== "measured") return row;
    return { ...row, ...rankAmong(row, measured, comparer) };
  });
  return { ...race, rows, closeGroups: findCloseGroups(measured, comparer) };
}

/** `rows` must be all the measured rows of one race. */
export function comparerFor(rows: readonly MeasuredRow[]): Comparer {
  return new Comparer(rows.map(timesOf), minGapMsOf(rows));
}

function rankAmong(row: MeasuredRow, all: readonly MeasuredRow[], comparer: Comparer): Ranking {
  const fastest = all.toSorted((a, b) => a.rankedMs - b.rankedMs)[0]!;
  const clearlyFaster = all.filter((other) => comparer.beats(timesOf(other), timesOf(row)));
  const interval =
    row === fastest ? { low: 1, high: 1 } : comparer.intervalOf(timesOf(row), timesOf(fastest));
  return {
    rank: 1 + clearlyFaster.length,
    ratio: row.rankedMs / fastest.rankedMs,
    ratioLow: interval?.low ?? null,
    ratioHigh: interval?.high ?? null,
  };
}

/**
 * Orders the strategies slowest first, and returns the longest stretches in which none clearly
 * beats another. Groups may overlap: b can be close to a and to c, though c beats a.
 */
function findCloseGroups(rows: readonly MeasuredRow[], comparer: Comparer): string[][] {
  const groups: MeasuredRow[][] = [];
  let group: MeasuredRow[] = [];
  for (const row of rows.toSorted((a, b) => b.rankedMs - a.rankedMs)) {
    const lastBeaten = group.findLastIndex((slow) => comparer.beats(timesOf(row), timesOf(slow)));
    if (lastBeaten >= 0) {
      // The group ends here. The next starts with those of its members that this row doesn't beat.
      groups.push(group);
      group = group.slice(lastBeaten + 1);
    }
    group.push(row);
  }
  groups.push(group);
  return groups
    .filter((members) => members.length > 1)
    .map((members) => members.map(({ strategy }) => strategy));
}
