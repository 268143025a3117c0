import { explainMissingPuzzle, type PuzzleId, parsePuzzleName, usageError } from "@aoc-workbench/core/host";
import { type Project, puzzleOrCurrentDay } from "@aoc-workbench/runner";
import { runningEvent } from "@aoc-workbench/site";

/** A puzzle in the event's calendar, whether or not it has a plugin. A bare day means the running event. */
export function eventPuzzle(project: Project, given: string | undefined): PuzzleId {
  const text = puzzleOrCurrentDay(project, given);
  const { day, year = runningEvent(Date.now()) } = parsePuzzleName(text);
  if (year === undefined) throw usageError(`No event is running, so name the year too, as in 2020/${day}.`);
  const reason = explainMissingPuzzle({ year, day });
  if (reason !== undefined)
    throw usageError(`There is no puzzle ${year}/${day}: ${reason} Check the year and the day.`);
  return { year, day };
}
