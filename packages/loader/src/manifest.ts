/** Finds and reads `package.json` files. */
import { dirname, join } from "node:path";
import { readJson } from "@aoc-workbench/core/host";

export interface Manifest {
  readonly name?: string;
  readonly version?: string;
  readonly repository?: unknown;
  readonly aoc?: unknown;
  readonly type?: string;
  readonly files?: readonly string[];
  readonly main?: string;
  readonly module?: string;
  readonly exports?: unknown;
  readonly imports?: unknown;
  readonly dependencies?: Readonly<Record<string, string>>;
  readonly devDependencies?: Readonly<Record<string, string>>;
}

/** Lists a folder and those above it, nearest first. */
export function ancestors(folder: string): string[] {
  return folder === dirname(folder) ? [folder] : [folder, ...ancestors(dirname(folder))];
}

export function readManifest(folder: string): Manifest {
  return readJson(join(folder, "package.json")) ?? {};
}

/** Returns nothing if the file is missing or damaged. */
export function tryReadManifest(folder: string): Manifest | undefined {
  try {
    return readManifest(folder);
  } catch {
    return undefined;
  }
}
