import { realpathSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { resolveUserPath, usageError } from "@aoc-workbench/core/host";
import { SOURCE_FILE } from "@aoc-workbench/loader";
import type { Plugin } from "./manifest.ts";

export function isFileName(text: string): boolean {
  return SOURCE_FILE.test(text);
}

/** `cwd` is as the user typed it. */
export type FileFlags = Pick<Plugin, "cwd" | "trimsInput" | "args">;

/** Makes a plugin of a user's own file. The sandbox builds a puzzle from what the file exports. */
export function filePlugin(name: string, flags: FileFlags = {}): Plugin {
  const path = resolveUserPath(name);
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) {
    throw usageError(`There is no file ${name}. Check the path.`);
  }
  const folder = dirname(path);
  const cwd = flags.cwd === undefined ? folder : resolveUserPath(flags.cwd);
  if (!statSync(cwd, { throwIfNoEntry: false })?.isDirectory()) {
    throw usageError(`--cwd needs a folder, but ${flags.cwd} is none. Check the path.`);
  }
  return {
    ...flags,
    name,
    title: "",
    folder,
    entry: path,
    inputPath: join(folder, "input.txt"),
    isFile: true,
    cwd: realpathSync(cwd),
  };
}
