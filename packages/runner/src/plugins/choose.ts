import { existsSync, realpathSync } from "node:fs";
import {
  type AocError,
  isInside,
  lastDayOf,
  paddedDay,
  resolveUserPath,
  usageError,
} from "@aoc-workbench/core/host";
import type { HostOptions } from "../plugin-host.ts";
import type { Project } from "../project.ts";
import { type Catalog, findClash, findPlugins } from "./catalog.ts";
import { type FileFlags, filePlugin, isFileName } from "./file.ts";
import type { DayPlugin, Plugin } from "./manifest.ts";
import {
  explainMissingPuzzle,
  FIRST_YEAR,
  isPuzzleName,
  isYear,
  parsePuzzleName,
} from "./puzzle-name.ts";

type Context = Pick<HostOptions, "project" | "observer">;

/** Finds the day that the user names. An unreadable package only causes a warning. */
export function resolveDay({ project, observer }: Context, text: string): DayPlugin {
  const catalog = findPlugins(project);
  for (const { message } of catalog.unreadable) observer.warn(message);
  const day = dayContaining(catalog, text) ?? selectDay(catalog, text, observer);
  const clash = findClash(catalog, day.name);
  if (clash) throw clash;
  return day;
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
  const catalog = findPlugins(context.project);
  for (const error of catalog.unreadable) {
    if (text === undefined) fail(error);
    else context.observer.warn(error.message);
  }
  const days = catalog.plugins.filter(({ year }) => text === undefined || year === Number(text));
  if (text !== undefined && days.length === 0) {
    const years = new Set(catalog.plugins.map(({ year }) => year));
    throw usageError(`No plugin solves a day of ${text}. Choose from: ${[...years].join(", ")}.`);
  }
  const clashes = new Map(days.map(({ name }) => [name, findClash(catalog, name)]));
  for (const clash of clashes.values()) if (clash) fail(clash);
  return days.filter(({ name }) => !clashes.get(name));
}

/** A path inside a day's folder selects that day, so that an editor can pass its current file. */
function dayContaining({ plugins }: Catalog, text: string): DayPlugin | undefined {
  const path = resolveUserPath(text);
  if (isPuzzleName(text) || !existsSync(path)) return undefined;
  return plugins
    .filter(({ folder }) => isInside(folder, realpathSync(path)))
    .sort((a, b) => b.folder.length - a.folder.length)[0];
}

/** Finds the plugin for a name. A bare day means the newest year that has it. */
function selectDay(catalog: Catalog, text: string, observer: Context["observer"]): DayPlugin {
  const { year, day } = parsePuzzleName(text);
  const matches = catalog.plugins.filter(
    (each) => each.day === day && (year ?? each.year) === each.year,
  );
  const newest = matches.at(-1);
  if (newest === undefined) {
    const all = namesOf(catalog.plugins);
    const choices =
      all.length > 12 ? "aoc list shows those that are solved." : `Choose from: ${all.join(", ")}.`;
    throw usageError(
      `No plugin solves ${text}. ${choices} ${missingDayAdvice(catalog, year, day)}`,
    );
  }
  const names = namesOf(matches);
  if (names.length > 1) observer.note(`Took ${newest.name}, the newest of ${names.join(", ")}.`);
  return newest;
}

function namesOf(plugins: readonly DayPlugin[]): string[] {
  return [...new Set(plugins.map(({ name }) => name))];
}

/** Returns the name of the day whose folder holds the working directory, if any. */
export function currentDay(project: Project): string | undefined {
  return dayContaining(findPlugins(project), ".")?.name;
}

export function puzzleOrCurrentDay(project: Project, given: string | undefined): string {
  const text = given ?? currentDay(project);
  if (text === undefined)
    throw usageError("Name a puzzle, such as 2020/15, or go into its folder.");
  return text;
}

function missingDayAdvice({ unreadable }: Catalog, given: number | undefined, day: number): string {
  let year = given ?? new Date().getUTCFullYear();
  while (given === undefined && year > FIRST_YEAR && day > lastDayOf(year)) year--;
  const reason = explainMissingPuzzle({ year, day });
  if (reason !== undefined)
    return `There is no such puzzle: ${given ? reason : "the days are 1 to 25."}`;
  const isSkipped = unreadable.some(({ message }) =>
    message.includes(`${year}-day-${paddedDay({ year, day })}`),
  );
  return isSkipped
    ? "Or mend the package.json that was skipped."
    : `Or add it: aoc new ${year}/${day}`;
}
