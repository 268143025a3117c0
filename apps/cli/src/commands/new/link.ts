/** Links a new day as `pnpm install` would, so that it works whether or not pnpm is at hand. */

import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { readText } from "@aoc-workbench/core/host";
import { WORKBENCH_ROOT } from "@aoc-workbench/loader";
import { writeAtomically } from "@aoc-workbench/store";

export const DAY_LIBRARIES: readonly string[] = ["core", "toolkit"];

export function linkDay(folder: string): void {
  const lockfile = join(WORKBENCH_ROOT, "pnpm-lock.yaml");
  if (existsSync(lockfile))
    writeAtomically(lockfile, withImporter(readText(lockfile), `packages/${basename(folder)}`));
  try {
    const scope = join(folder, "node_modules", "@aoc-workbench");
    mkdirSync(scope, { recursive: true });
    for (const name of DAY_LIBRARIES)
      symlinkSync(join(WORKBENCH_ROOT, "packages", name), join(scope, name), "junction");
  } catch {
    // Some drives don't support links, and a day runs without them.
  }
}

/** Adds an entry for a new day to the lockfile, in the position and the form that pnpm would give it. */
function withImporter(lockfile: string, path: string): string {
  const start = lockfile.lastIndexOf("\nimporters:\n");
  const end = lockfile.indexOf("\npackages:\n", start);
  if (start < 0 || end < 0) return lockfile;
  const links = DAY_LIBRARIES.map(
    (name) =>
      `      '@aoc-workbench/${name}':\n        specifier: workspace:*\n        version: link:../${name}`,
  );
  const pathOf = (entry: string): string => entry.slice(2, entry.indexOf(":"));
  const [heading, ...entries] = lockfile.slice(start, end).trimEnd().split("\n\n");
  const others = entries.filter((entry) => pathOf(entry) !== path);
  const position = others.findLastIndex((entry) => pathOf(entry) < path) + 1;
  const all = others.toSpliced(
    position,
    0,
    [`  ${path}:`, "    dependencies:", ...links].join("\n"),
  );
  return `${lockfile.slice(0, start)}${[heading, ...all].join("\n\n")}\n${lockfile.slice(end)}`;
}
