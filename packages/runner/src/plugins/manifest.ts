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
import { FIRST_YEAR, puzzleName } from "./puzzle-name.ts";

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

/** The keys of `exports` that can lead to the main file. `0` is a fallback list's first item. */
const MAIN_EXPORT_KEYS = [".", "0", "node", "import", "default"];

/** Reads the plugin that a folder's `package.json` declares, if any, without running its code. */
export function readPlugin(project: Project, packagePath: string): DayPlugin | undefined {
  const manifest = readManifestIfAny(packagePath);
  if (manifest?.aoc === undefined) return undefined;

  const { year, day, title = `Day ${day}` } = (manifest.aoc ?? {}) as Record<string, unknown>;
  const isValidDay = isIntegerIn(year, FIRST_YEAR, 9999) && isIntegerIn(day, 1, 25);
  if (!isValidDay || typeof title !== "string") {
    const expected = '{ "year": 2020, "day": 15, "title": "…" }';
    const received = JSON.stringify(manifest.aoc);
    throw skippedError(packagePath, `"aoc" must look like ${expected}, but is ${received}.`);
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

/** Reads a plugin's `package.json` again. If that fails, warns and returns the plugin as it was. */
export function reloadPlugin(project: Project, current: Plugin, observer: Observer): Plugin {
  if (current.isFile) return current;
  try {
    return readPlugin(project, current.folder) ?? current;
  } catch (error) {
    observer.warn((error as Error).message);
    return current;
  }
}

function readManifestIfAny(packagePath: string): Manifest | undefined {
  try {
    return readManifest(packagePath);
  } catch (error) {
    if (errorCode(error) === "ENOENT" || errorCode(error) === "ENOTDIR") return undefined;
    throw skippedError(packagePath, `${(error as Error).message}. Mend the file.`);
  }
}

function skippedError(packagePath: string, reason: string): AocError {
  const path = displayPath(join(packagePath, "package.json"));
  return new AocError("BAD_PLUGIN", `Skipped ${path}: ${reason}`);
}

function isIntegerIn(value: unknown, min: number, max: number): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= min && value <= max;
}

function mainExport(exports: unknown): string | undefined {
  if (typeof exports === "string") return exports;
  return Object.entries(exports ?? {})
    .filter(([key]) => MAIN_EXPORT_KEYS.includes(key))
    .map(([, target]) => mainExport(target))
    .find((target) => target !== undefined);
}
