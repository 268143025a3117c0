import { existsSync, realpathSync } from "node:fs";
import {
  type AocError,
  explainMissingPuzzle,
  FIRST_YEAR,
  isInside,
  isPuzzleName,
  isYear,
  lastDayOf,
  type PuzzleId,
  paddedDay,
  parsePuzzleName,
  puzzleName,
  resolveUserPath,
  usageError,
} from "@aoc-workbench/core/host";
import type { HostOptions } from "../plugin-host.ts";
import type { Project } from "../project.ts";
import { type Catalog, findPlugins } from "./catalog.ts";
import { type FileFlags, filePlugin, isFileName } from "./file.ts";
import type { DayPlugin, Plugin } from "./manifest.ts";

type Context = Pick<HostOptions, "project" | "observer">;

/** Finds the day that the user names. An unreadable package only causes a warning. */
export function resolveDay({ project, observer }: Context, text: string): DayPlugin {
  const catalog = findPlugins(project);
  for (const { message } of catalog.unreadable) observer.warn(message);
  const byPath = dayContaining(catalog, text);
  if (byPath) return byPath;
  const { newest, names } = selectDay(catalog, text);
  if (names.length > 1) observer.note(`Took ${newest.name}, the newest of ${names.join(", ")}.`);
  return newest;
}

export function resolvePlugin(context: Context, text: string, flags?: FileFlags): Plugin {
  return isFileName(text) ? filePlugin(text, flags) : resolveDay(context, text);
}

/** Finds the named day, the days of a named year, or all days. `fail` is called for each that can't be used. */
export function chooseDays(
  context: Context,
  text: string | undefined,
  fail: (error: AocError) => void,
): readonly DayPlugin[] {
  if (text !== undefined && !isYear(text)) return [resolveDay(context, text)];
  const { plugins, clashes, unreadable } = findPlugins(context.project);
  if (text === undefined) {
    for (const error of [...unreadable, ...clashes.map((clash) => clash.error)]) fail(error);
    return plugins;
  }
  const isOfYear = ({ year }: PuzzleId): boolean => year === Number(text);
  for (const { message } of unreadable) context.observer.warn(message);
  for (const { error } of clashes.filter(isOfYear)) fail(error);
  if ([...plugins, ...clashes].some(isOfYear)) return plugins.filter(isOfYear);
  throw usageError(
    `No plugin solves a day of ${text}. Choose from: ${[...new Set(plugins.map(({ year }) => year))].join(", ")}.`,
  );
}

/** A path inside a day's folder selects that day, so that an editor can pass its current file. */
function dayContaining({ plugins }: Catalog, text: string): DayPlugin | undefined {
  const path = resolveUserPath(text);
  if (isPuzzleName(text) || !existsSync(path)) return undefined;
  return plugins
    .filter(({ folder }) => isInside(folder, realpathSync(path)))
    .sort((a, b) => b.folder.length - a.folder.length)[0];
}

/** Finds the plugin for a name, and all the puzzles that match it. A bare day means the newest year that has it. */
function selectDay(catalog: Catalog, text: string): { newest: DayPlugin; names: string[] } {
  const { year, day } = parsePuzzleName(text);
  const all = [...catalog.plugins, ...catalog.clashes].sort((a, b) => a.year - b.year || a.day - b.day);
  const matches = all.filter((each) => each.day === day && (year ?? each.year) === each.year);
  const newest = matches.at(-1);
  if (newest === undefined) {
    const choices =
      all.length > 12
        ? "aoc list shows those that are solved."
        : `Choose from: ${all.map(puzzleName).join(", ")}.`;
    throw usageError(`No plugin solves ${text}. ${choices} ${missingDayAdvice(catalog, year, day)}`);
  }
  if ("error" in newest) throw newest.error;
  return { newest, names: matches.map(puzzleName) };
}

/** Returns the name of the day whose folder holds the working directory, if any. */
export function currentDay(project: Project): string | undefined {
  return dayContaining(findPlugins(project), ".")?.name;
}

export function puzzleOrCurrentDay(project: Project, given: string | undefined): string {
  const text = given ?? currentDay(project);
  if (text === undefined) throw usageError("Name a puzzle, such as 2020/15, or go into its folder.");
  return text;
}

function missingDayAdvice({ unreadable }: Catalog, given: number | undefined, day: number): string {
  let year = given ?? new Date().getUTCFullYear();
  while (given === undefined && year > FIRST_YEAR && day > lastDayOf(year)) year--;
  const reason = explainMissingPuzzle({ year, day });
  if (reason !== undefined) return `There is no such puzzle: ${given ? reason : "the days are 1 to 25."}`;
  const isSkipped = unreadable.some(({ message }) =>
    message.includes(`${year}-day-${paddedDay({ year, day })}`),
  );
  return isSkipped ? "Or mend the package.json that was skipped." : `Or add it: aoc new ${year}/${day}`;
}
