import { type PuzzleId, parsePuzzleName, usageError, whyNoPuzzle } from "@aoc-workbench/core/host";
import { puzzleOrHere } from "@aoc-workbench/runner";
import { runningEvent } from "@aoc-workbench/site";

/** A puzzle in the event's calendar, whether or not it has a plugin. A bare day means the running event. */
export function eventPuzzle(given: string | undefined): PuzzleId {
  const text = puzzleOrHere(given);
  const { day, year = runningEvent(Date.now()) } = parsePuzzleName(text);
  if (year === undefined) throw usageError(`No event is running, so name the year too, as in 2020/${day}.`);
  const reason = whyNoPuzzle({ year, day });
  if (reason !== undefined)
    throw usageError(`There is no puzzle ${year}/${day}: ${reason} Check the year and the day.`);
  return { year, day };
}
