import { realpathSync } from "node:fs";
import { join } from "node:path";
import {
  AocError,
  displayPath,
  errorCode,
  isSamePath,
  type PuzzleId,
} from "@aoc-workbench/core/host";
import { type Manifest, readManifest } from "@aoc-workbench/loader";
import { storedPath } from "@aoc-workbench/store";
import type { Observer } from "../observer.ts";
import { type Project, shippedFolders } from "../project.ts";
import type { FileSettings } from "../sandbox/protocol.ts";
import { puzzleName } from "./puzzle-name.ts";

/** A plugin is a day's package, or a user's own file. */
export interface Plugin extends Partial<FileSettings> {
  /** A puzzle's name such as `2020/15`, or a file's path as typed. */
  readonly name: string;
  readonly title: string;
  readonly folder: string;
  readonly entry: string;
  /** The input that is used if no flag gives one. */
  readonly inputPath: string;
  readonly isFile?: boolean;
  /** The working directory of a file. A day runs in the command's. */
  readonly cwd?: string;
}

export interface DayPlugin extends Plugin, PuzzleId {
  /** Whether the plugin ships with the workbench, and so gives way to the user's own. */
  readonly bundled: boolean;
}

/** Reads the plugin that a folder's `package.json` declares, if any, without running its code. */
export function readPlugin(project: Project, packagePath: string): DayPlugin | undefined {
  const manifestError = (message: string): AocError =>
    new AocError(
      "BAD_PLUGIN",
      `Skipped ${displayPath(join(packagePath, "package.json"))}: ${message}`,
    );
  let manifest: Manifest;
  try {
    manifest = readManifest(packagePath);
  } catch (error) {
    if (errorCode(error) === "ENOENT" || errorCode(error) === "ENOTDIR") return undefined;
    throw manifestError(`${(error as Error).message}. Mend the file.`);
  }
  if (manifest.aoc === undefined) return undefined;

  const { year, day, title = `Day ${day}` } = (manifest.aoc ?? {}) as Record<string, unknown>;
  if (!isIntegerIn(year, 2015, 9999) || !isIntegerIn(day, 1, 25) || typeof title !== "string") {
    const expected = '{ "year": 2020, "day": 15, "title": "…" }';
    throw manifestError(
      `"aoc" must look like ${expected}, but is ${JSON.stringify(manifest.aoc)}.`,
    );
  }
  const folder = realpathSync(packagePath);
  return {
    year,
    day,
    name: puzzleName({ year, day }),
    inputPath: storedPath(project, { year, day }, "txt"),
    title,
    folder,
    entry: join(folder, mainExport(manifest.exports) ?? manifest.main ?? "index.js"),
    bundled: shippedFolders().some((shipped) => isSamePath(shipped, folder)),
  };
}

function isIntegerIn(value: unknown, min: number, max: number): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= min && value <= max;
}

function mainExport(exports: unknown): string | undefined {
  if (typeof exports === "string") return exports;
  return Object.entries(exports ?? {})
    .filter(([key]) => [".", "0", "node", "import", "default"].includes(key))
    .map(([, target]) => mainExport(target))
    .find((target) => target !== undefined);
}

/** Reads a plugin's `package.json` again. If that is unreadable, warns and returns the plugin unchanged. */
export function reloadPlugin(project: Project, current: Plugin, observer: Observer): Plugin {
  try {
    return current.isFile ? current : (readPlugin(project, current.folder) ?? current);
  } catch (error) {
    observer.warn((error as Error).message);
    return current;
  }
}
