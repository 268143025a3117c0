/** Finds the files that a user's own file may have read in place of the input that it was given. */

import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Job } from "@aoc-workbench/core/host";
import { nodeModule, SOURCE_FILE } from "@aoc-workbench/loader/load";
import { send } from "./channel.ts";
import { filesRead, wasWritten } from "./file-access.ts";
import type { LoadedPuzzle } from "./find-puzzle.ts";

/**
 * Sends only the paths, and the runner compares the files with the input. Reading them here would
 * need the text decoder, which would slow every sandbox's start.
 */
export function reportOwnInputs(entry: string, puzzle: LoadedPuzzle, job: Partial<Job>): void {
  const opened = [...filesRead(), ...Object.keys(nodeModule()._cache)];
  const suspects = new Set<string>();

  // A part with no parameter can't see the input that a flag names, so any data file is suspect.
  const lacksParameter = puzzle.partsWithoutInput?.includes(job.part!);
  if (lacksParameter && !job.input?.isFileDefault) {
    for (const path of opened.filter(isDataFile)) suspects.add(path);
  }

  for (const folder of [dirname(entry), dirname(dirname(entry)), process.cwd()]) {
    const path = join(folder, "input.txt");
    if (!existsSync(path)) continue;
    if (opened.includes(path) || opened.includes(realpathSync(path))) suspects.add(path);
  }

  for (const path of suspects) send({ kind: "own-input", path });
}

function isDataFile(path: string): boolean {
  const isCode =
    SOURCE_FILE.test(path) || basename(path) === "package.json" || path.includes("node_modules");
  if (isCode || wasWritten(path)) return false;
  return statSync(path, { throwIfNoEntry: false })?.isFile() === true;
}
