/** Turns what the user has typed into the plugins to run. */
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
  puzzleName,
} from "./puzzle-name.ts";

type Context = Pick<HostOptions, "project" | "observer">;

/** A message lists this many puzzles at most, and otherwise points to `aoc list`. */
const MAX_LISTED = 12;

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

/**
 * Finds the named day, the days of a named year, or all days if nothing is named. `fail` is called
 * for each day that can't be used, so that the others can still run.
 */
export function chooseDays(
  context: Context,
  text: string | undefined,
  fail: (error: AocError) => void,
): readonly DayPlugin[] {
  if (text !== undefined && !isYear(text)) return [resolveDay(context, text)];

  const catalog = findPlugins(context.project);
  // An unreadable package has no known year, so it fails only a command that wants every day.
  for (const error of catalog.unreadable) {
    if (text === undefined) fail(error);
    else context.observer.warn(error.message);
  }

  const days = text === undefined ? catalog.plugins : daysOfYear(catalog, text);
  const clashing = new Set<string>();
  for (const name of namesOf(days)) {
    const clash = findClash(catalog, name);
    if (clash === undefined) continue;
    clashing.add(name);
    fail(clash);
  }
  return days.filter(({ name }) => !clashing.has(name));
}

/** Returns the name of the day whose folder holds the working directory, if any. */
export function currentDay(project: Project): string | undefined {
  return dayContaining(findPlugins(project), ".")?.name;
}

export function puzzleOrCurrentDay(project: Project, given: string | undefined): string {
  const text = given ?? currentDay(project);
  if (text !== undefined) return text;
  throw usageError("Name a puzzle, such as 2020/15, or go into its folder.");
}

function daysOfYear({ plugins }: Catalog, year: string): DayPlugin[] {
  const days = plugins.filter((each) => each.year === Number(year));
  if (days.length > 0) return days;
  const years = new Set(plugins.map((each) => each.year));
  throw usageError(`No plugin solves a day of ${year}. Choose from: ${[...years].join(", ")}.`);
}

/** A path inside a day's folder selects that day, so that an editor can pass its current file. */
function dayContaining({ plugins }: Catalog, text: string): DayPlugin | undefined {
  const path = resolveUserPath(text);
  if (isPuzzleName(text) || !existsSync(path)) return undefined;
  const containing = plugins.filter(({ folder }) => isInside(folder, realpathSync(path)));
  const innermostFirst = containing.sort((a, b) => b.folder.length - a.folder.length);
  return innermostFirst[0];
}

/** Finds the plugin for a name. A bare day means the newest year that has it. */
function selectDay(catalog: Catalog, text: string, observer: Context["observer"]): DayPlugin {
  const { year, day } = parsePuzzleName(text);
  const matches = catalog.plugins.filter(
    (each) => each.day === day && (year === undefined || each.year === year),
  );
  const newest = matches.at(-1);
  if (newest === undefined) {
    const advice = `${describeChoices(catalog)} ${missingDayAdvice(catalog, year, day)}`;
    throw usageError(`No plugin solves ${text}. ${advice}`);
  }
  const names = namesOf(matches);
  if (names.length > 1) observer.note(`Took ${newest.name}, the newest of ${names.join(", ")}.`);
  return newest;
}

function namesOf(plugins: readonly DayPlugin[]): string[] {
  return [...new Set(plugins.map(({ name }) => name))];
}

function describeChoices({ plugins }: Catalog): string {
  const names = namesOf(plugins);
  if (names.length > MAX_LISTED) return "aoc list shows those that are solved.";
  return `Choose from: ${names.join(", ")}.`;
}

function missingDayAdvice(catalog: Catalog, givenYear: number | undefined, day: number): string {
  const id = { year: givenYear ?? newestYearWith(day), day };
  const reason = explainMissingPuzzle(id);
  if (reason !== undefined) {
    return `There is no such puzzle: ${givenYear ? reason : "the days are 1 to 25."}`;
  }

  const folderName = `${id.year}-day-${paddedDay(id)}`;
  const wasSkipped = catalog.unreadable.some(({ message }) => message.includes(folderName));
  if (wasSkipped) return "Or mend the package.json that was skipped.";
  return `Or add it: aoc new ${puzzleName(id)}`;
}

/** Recent events have fewer days than the earlier ones. */
function newestYearWith(day: number): number {
  let year = new Date().getUTCFullYear();
  while (year > FIRST_YEAR && day > lastDayOf(year)) year--;
  return year;
}
