/** Links a new day as `pnpm install` would, so that it works whether or not pnpm is at hand. */

import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { readText } from "@aoc-workbench/core/host";
import { WORKBENCH_ROOT } from "@aoc-workbench/loader";
import { writeAtomically } from "@aoc-workbench/store";

export const DAY_LIBRARIES: readonly string[] = ["core", "toolkit"];

export function linkDay(folder: string): void {
  const lockfile = join(WORKBENCH_ROOT, "pnpm-lock.yaml");
  if (existsSync(lockfile)) {
    writeAtomically(lockfile, withImporter(readText(lockfile), `packages/${basename(folder)}`));
  }
  try {
    const scope = join(folder, "node_modules", "@aoc-workbench");
    mkdirSync(scope, { recursive: true });
    for (const name of DAY_LIBRARIES) {
      symlinkSync(join(WORKBENCH_ROOT, "packages", name), join(scope, name), "junction");
    }
  } catch {
    // Some drives don't support links, and a day runs without them.
  }
}

/**
 * Adds a day to the lockfile's `importers`, just as pnpm would. That section has an entry for each
 * package of the workspace, sorted by path, with blank lines between them.
 */
function withImporter(lockfile: string, path: string): string {
  // pnpm may put a YAML document of its own, with `importers` too, before the project's.
  const start = lockfile.lastIndexOf("\nimporters:\n");
  const end = lockfile.indexOf("\npackages:\n", start);
  if (start < 0 || end < 0) return lockfile;
  const [heading, ...oldEntries] = lockfile.slice(start, end).trimEnd().split("\n\n");
  const entries = oldEntries.filter((entry) => importerPath(entry) !== path);
  const position = entries.findLastIndex((entry) => importerPath(entry) < path) + 1;
  entries.splice(position, 0, importerEntry(path));
  const section = [heading, ...entries].join("\n\n");
  return `${lockfile.slice(0, start)}${section}\n${lockfile.slice(end)}`;
}

function importerPath(entry: string): string {
  return entry.slice(0, entry.indexOf(":")).trimStart();
}

function importerEntry(path: string): string {
  const links = DAY_LIBRARIES.flatMap((name) => [
    `      '@aoc-workbench/${name}':`,
    "        specifier: workspace:*",
    `        version: link:../${name}`,
  ]);
  return [`  ${path}:`, "    dependencies:", ...links].join("\n");
}
