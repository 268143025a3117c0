import { explainMissingPuzzle, parsePuzzleName, usageError } from "@aoc-workbench/core/host";
import { type Project, puzzleOrCurrentDay } from "@aoc-workbench/runner";
import { runningEvent } from "@aoc-workbench/site";
import type { Report } from "@aoc-workbench/terminal";
import { openProject } from "../project.ts";
import { Connection } from "./connection.ts";

/** Opens a connection for the named puzzle, which needs no plugin. A bare day means the running event. */
export function openConnection(
  report: Report,
  name: string | undefined,
  project: Project = openProject(report),
): Connection {
  const { day, year = runningEvent(Date.now()) } = parsePuzzleName(puzzleOrCurrentDay(project, name));
  if (year === undefined) throw usageError(`No event is running, so name the year too, as in 2020/${day}.`);
  const reason = explainMissingPuzzle({ year, day });
  if (reason !== undefined)
    throw usageError(`There is no puzzle ${year}/${day}: ${reason} Check the year and the day.`);
  return new Connection(report, project, { year, day });
}
