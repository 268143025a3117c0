/** What is timed follows from the command and the day's declaration, never from what the code seems to do. */
import { usageError } from "@aoc-workbench/core/host";
import type { Method } from "../rows.ts";
import type { Entrant } from "./entrants.ts";

export interface Methods {
  /** The method that the command and the declarations ask for. */
  readonly wanted: Method;
  /** The method for first calls, which takes the place of a warm one if a call takes over a second. */
  readonly first: Method;
}

export function chooseMethods(entrants: readonly Entrant[], hasWarmFlag: boolean): Methods {
  const hasFile = entrants.some(({ host }) => host.plugin.isFile);
  const first: Method = { rankedBy: hasFile ? "whole-run" : "cold", countsParse: hasFile };
  if (!hasWarmFlag && !entrants.every(({ outline }) => outline.pure))
    return { wanted: first, first };

  const script = entrants.find((entrant) => entrant.script);
  if (script)
    throw usageError(
      `${script.host.plugin.name} is a script, and has no function to call again. Leave out --warm, or export part1 or part2.`,
    );
  // Only the strategies of one `definePuzzle` share their parsing.
  const countsParse = entrants.length > 1 || entrants[0]!.outline.isPlainFile === true;
  return { wanted: { rankedBy: "warm", countsParse }, first };
}
