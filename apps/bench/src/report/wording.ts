/** The titles and notes around the tables. */

import { formatDuration, pluralize } from "@aoc-workbench/terminal";
import { describeMeasure, describeParams, MEASURE_NAMES } from "../names.ts";
import { fastestFirst, mainRace, type RankedRace, type Suite } from "../results.ts";

export const MARKS_KEY = "> marks a clear step, and ~ one that is too close to call.";
export const LONG_CALL_NOTE = "A call of over a second is not timed warm.";

/** Returns, for example, `2020/15 part 1, turns=2,020, on example 1`. */
export function raceTitle({ part, params, inputName }: RankedRace, day?: string): string {
  const phrases = [day === undefined ? `Part ${part}` : `${day} part ${part}`];
  if (Object.keys(params).length > 0) phrases.push(describeParams(params));
  phrases.push(`on ${inputName}`);
  return phrases.join(", ");
}

/**
 * Whether a suite needs `MARKS_KEY`. The main race's ladder marks only the steps that are too close
 * to call. Any other race is one line of times, with a mark between each two.
 */
export function hasMarks(suite: Suite): boolean {
  return suite.races.some((race) => {
    if (race === mainRace(suite)) return race.closeGroups.length > 0;
    return fastestFirst(race.rows).length > 1;
  });
}

export function describeTotal(suites: readonly Suite[]): string {
  const fastestRows = suites
    .flatMap(({ races }) => races)
    .map(({ rows }) => fastestFirst(rows)[0])
    .filter((row) => row !== undefined);
  const time = formatDuration(fastestRows.reduce((total, row) => total + row.rankedMs, 0));
  const parts = pluralize(fastestRows.length, "part");
  const days = pluralize(suites.length, "day");
  return `Total: ${time} for ${parts} of ${days}, each by its fastest strategy`;
}

/** Returns an empty text if nothing was measured. */
export function describeRaceMeasure({ rows }: RankedRace): string {
  const [fastest] = fastestFirst(rows);
  return fastest ? describeMeasure(fastest) : "";
}

export function describeSweepMeasure(races: readonly RankedRace[]): string {
  return `The times are of ${MEASURE_NAMES[races[0]!.wantedRankedBy]}.`;
}
