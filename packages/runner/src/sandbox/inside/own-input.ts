/** Finds the files that a user's own file may have read in place of the input that it was given. */

import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { nodeModule, SOURCE_FILE } from "@aoc-workbench/loader/load";
import { send } from "./channel.ts";
import { filesRead, wasWritten } from "./file-access.ts";

/** The runner compares the files with the input, because a decoder would slow every sandbox's start. */
export function reportOwnInputs(entry: string, ignoresInput: boolean): void {
  const opened = [...filesRead(), ...Object.keys(nodeModule()._cache)];
  const paths = ignoresInput ? opened.filter(isDataFile) : [];
  for (const folder of [dirname(entry), dirname(dirname(entry)), process.cwd()]) {
    const path = join(folder, "input.txt");
    if (existsSync(path) && (opened.includes(path) || opened.includes(realpathSync(path))))
      paths.push(path);
  }
  for (const path of new Set(paths)) send({ kind: "own-input", path });
}

function isDataFile(path: string): boolean {
  const isCode =
    SOURCE_FILE.test(path) || basename(path) === "package.json" || path.includes("node_modules");
  return (
    !isCode && !wasWritten(path) && statSync(path, { throwIfNoEntry: false })?.isFile() === true
  );
}
