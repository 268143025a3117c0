import { statSync } from "node:fs";
import { dirname, join } from "node:path";
import { fromUser, usageError } from "@aoc-workbench/core/host";
import { SOURCE_FILE } from "../compile/survey.ts";
import type { Plugin } from "./manifest.ts";

export function isFileName(text: string): boolean {
  return SOURCE_FILE.test(text);
}

/** A user's own file, where it lies. The sandbox makes a puzzle of what it exports. */
export function filePlugin(typed: string): Plugin {
  const path = fromUser(typed);
  if (!statSync(path, { throwIfNoEntry: false })?.isFile())
    throw usageError(`There is no file ${typed}. Check the path.`);
  const folder = dirname(path);
  return { name: typed, title: "", folder, entry: path, inputPath: join(folder, "input.txt"), isFile: true };
}
