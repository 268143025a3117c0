import { realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { AocError, isSamePath, type PuzzleId, shown, systemCode } from "@aoc-workbench/core/host";
import { WORKBENCH_ROOT } from "../bootstrap/root.cjs";
import type { Observer } from "../observer.ts";
import { type Manifest, readManifest } from "../project.ts";

export interface Plugin extends PuzzleId {
  readonly title: string;
  readonly folder: string;
  readonly entry: string;
  /** Ships with the workbench, and so gives way to the user's own. */
  readonly bundled: boolean;
}

/** The plugin that a folder's `package.json` declares, if any. Runs none of its code. */
export function readPlugin(link: string): Plugin | undefined {
  const broken = (fault: string): AocError =>
    new AocError("BAD_PLUGIN", `Skipped ${shown(join(link, "package.json"))}: ${fault}`);
  let manifest: Manifest;
  try {
    manifest = readManifest(link);
  } catch (error) {
    if (systemCode(error) === "ENOENT" || systemCode(error) === "ENOTDIR") return undefined;
    throw broken(`${(error as Error).message}. Mend the file.`);
  }
  if (manifest.aoc === undefined) return undefined;

  const { year, day, title = `Day ${day}`, bundled } = (manifest.aoc ?? {}) as Record<string, unknown>;
  if (!isWithin(year, 2015, 9999) || !isWithin(day, 1, 25) || typeof title !== "string") {
    const wanted = '{ "year": 2020, "day": 15, "title": "…" }';
    throw broken(`"aoc" must look like ${wanted}, but is ${JSON.stringify(manifest.aoc)}.`);
  }
  const folder = realpathSync(link);
  return {
    year,
    day,
    title,
    folder,
    entry: join(folder, exported(manifest.exports) ?? manifest.main ?? "index.js"),
    bundled: bundled === true && isSamePath(dirname(folder), join(WORKBENCH_ROOT, "packages")),
  };
}

function isWithin(value: unknown, min: number, max: number): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= min && value <= max;
}

/** The main file in an `exports` field. */
function exported(exports: unknown): string | undefined {
  if (typeof exports === "string") return exports;
  return Object.entries(exports ?? {})
    .filter(([key]) => [".", "0", "node", "import", "default"].includes(key))
    .map(([, target]) => exported(target))
    .find((target) => target !== undefined);
}

/** The plugin as its `package.json` has it now. While that is unreadable, the one known. */
export function currentPlugin(known: Plugin, observer: Observer): Plugin {
  try {
    return readPlugin(known.folder) ?? known;
  } catch (error) {
    observer.warn((error as Error).message);
    return known;
  }
}
