import { findPlugins, type Plugin, selectPlugin } from "@aoc-workbench/runner";
import type { Invocation } from "./commands.ts";

/** The plugin that the command names. Other packages' faults are only mentioned. */
export function namedPlugin({ project, report }: Invocation, puzzle: string): Plugin {
  const catalog = findPlugins(project);
  for (const { message } of catalog.unreadable) report.status.warn(message);
  return selectPlugin(catalog, puzzle, (text) => report.status.note(text));
}

/** The plugin that the command names, else all. Then a plugin that can't be used is a failure. */
export function choosePlugins(invocation: Invocation): readonly Plugin[] {
  const { puzzle, project, report } = invocation;
  if (puzzle !== undefined) return [namedPlugin(invocation, puzzle)];
  const { plugins, clashes, unreadable } = findPlugins(project);
  for (const error of [...unreadable, ...clashes.map((clash) => clash.error)]) report.fail(error);
  return plugins;
}
