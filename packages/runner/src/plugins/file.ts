import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { resolveUserPath, usageError } from "@aoc-workbench/core/host";
import { SOURCE_FILE } from "../loader/snapshot.ts";
import type { Plugin } from "./manifest.ts";

export function isFileName(text: string): boolean {
  return SOURCE_FILE.test(text);
}

/** The values of `--cwd`, `--trim` and `--args`, as typed. */
export interface FileFlags {
  readonly cwd?: string | undefined;
  readonly trim?: true | undefined;
  readonly args?: readonly string[] | undefined;
}

/** Makes a plugin of a user's own file. The sandbox builds a puzzle from what the file exports. */
export function filePlugin(name: string, flags: FileFlags = {}): Plugin {
  const path = resolveUserPath(name);
  if (!statSync(path, { throwIfNoEntry: false })?.isFile())
    throw usageError(`There is no file ${name}. Check the path.`);
  const folder = dirname(path);
  const cwd = flags.cwd === undefined ? folder : resolveUserPath(flags.cwd);
  if (!existsSync(cwd) || !statSync(cwd).isDirectory())
    throw usageError(`--cwd needs a folder, but ${flags.cwd} is none. Check the path.`);
  return {
    name,
    title: "",
    folder,
    entry: path,
    inputPath: join(folder, "input.txt"),
    isFile: true,
    cwd: realpathSync(cwd),
    args: flags.args ?? [],
    trimsInput: flags.trim ?? false,
  };
}

/** Rejects the file flags, for a command that was given no file. */
export function assertNoFileFlags(flags: FileFlags): void {
  const [name] = Object.entries(flags).find(([, value]) => value !== undefined) ?? [];
  if (name)
    throw usageError(`--${name} is for a file of your own, such as old/day01.ts. Name one, or leave it out.`);
}
