import { existsSync, realpathSync } from "node:fs";
import {
  type AocError,
  fromUser,
  isInside,
  isPuzzleName,
  parsePuzzleName,
  puzzleName,
  usageError,
} from "@aoc-workbench/core/host";
import type { HostOptions } from "../plugin-host.ts";
import { type Catalog, findPlugins } from "./catalog.ts";
import type { Plugin } from "./manifest.ts";

type Context = Pick<HostOptions, "project" | "observer">;

/** The plugin that the user names. Other packages' faults are only mentioned. */
export function namedPlugin({ project, observer }: Context, puzzle: string): Plugin {
  const catalog = findPlugins(project);
  for (const { message } of catalog.unreadable) observer.warn(message);
  return selectPlugin(catalog, puzzle, (text) => observer.note(text));
}

/** The plugin that the user names, else all. Then a plugin that can't be used is a failure. */
export function choosePlugins(
  context: Context,
  puzzle: string | undefined,
  fail: (error: AocError) => void,
): readonly Plugin[] {
  if (puzzle !== undefined) return [namedPlugin(context, puzzle)];
  const { plugins, clashes, unreadable } = findPlugins(context.project);
  for (const error of [...unreadable, ...clashes.map((clash) => clash.error)]) fail(error);
  return plugins;
}

/** The plugin that the user means by `text`. A bare day means the newest year that has it. */
function selectPlugin(catalog: Catalog, text: string, note: (text: string) => void): Plugin {
  const path = fromUser(text);
  const around =
    existsSync(path) && catalog.plugins.findLast(({ folder }) => isInside(folder, realpathSync(path)));
  if (around && !isPuzzleName(text)) return around;
  const { year, day } = parsePuzzleName(text);
  const all = [...catalog.plugins, ...catalog.clashes].sort((a, b) => a.year - b.year || a.day - b.day);
  const matches = all.filter((each) => each.day === day && (year ?? each.year) === each.year);
  const newest = matches.at(-1);
  if (newest === undefined) {
    const choices = all.map(puzzleName).join(", ");
    throw usageError(
      `No plugin solves ${text}. Choose from: ${choices}. Or add it: aoc new ${year ?? "YEAR"}/${day}`,
    );
  }
  if ("error" in newest) throw newest.error;
  if (matches.length > 1)
    note(`Took ${puzzleName(newest)}, the newest of ${matches.map(puzzleName).join(", ")}.`);
  return newest;
}
