import { existsSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { readJson } from "./files.ts";

/** The checkout, or the installed `aoc-workbench` package. */
export const WORKBENCH_ROOT: string = join(import.meta.dirname, "..", "..", "..");

export interface Project {
  /** Holds the user's `packages/`. */
  readonly root: string;
  /** Holds stored inputs and answers. */
  readonly inputs: string;
}

export interface Manifest {
  readonly name?: string;
  readonly version?: string;
  readonly aoc?: unknown;
  readonly main?: string;
  readonly exports?: unknown;
  readonly dependencies?: Readonly<Record<string, string>>;
  readonly devDependencies?: Readonly<Record<string, string>>;
}

export function findProject(): Project {
  const folders = ancestors(process.cwd());
  const isInstalled = WORKBENCH_ROOT.split(sep).includes("node_modules");
  const root =
    folders.find(isProjectRoot) ??
    folders.find((folder) => existsSync(join(folder, "package.json"))) ??
    (isInstalled ? process.cwd() : WORKBENCH_ROOT);
  const { AOC_INPUTS } = process.env;
  return { root, inputs: AOC_INPUTS ? fromUser(AOC_INPUTS) : join(root, "inputs") };
}

function isProjectRoot(folder: string): boolean {
  if (existsSync(join(folder, "pnpm-workspace.yaml"))) return true;
  const manifest = tryManifest(folder);
  if (manifest === undefined) return false;
  if ("aoc-workbench" in { ...manifest.dependencies, ...manifest.devDependencies }) return true;
  return manifest.aoc === undefined && existsSync(join(folder, "packages"));
}

export function ancestors(folder: string): string[] {
  return folder === dirname(folder) ? [folder] : [folder, ...ancestors(dirname(folder))];
}

export function readManifest(folder: string): Manifest {
  return readJson(join(folder, "package.json")) ?? {};
}

export function tryManifest(folder: string): Manifest | undefined {
  try {
    return readManifest(folder);
  } catch {
    return undefined;
  }
}

/** Where the user stands. A package manager runs scripts at the package's root, and names that place in `INIT_CWD`. */
export function userFolder(): string {
  const { INIT_CWD, npm_package_json } = process.env;
  // Both are inherited, so they count only where this process still stands in the script's own package.
  const isScript = npm_package_json !== undefined && dirname(npm_package_json) === process.cwd();
  return isScript && INIT_CWD ? INIT_CWD : process.cwd();
}

export function fromUser(path: string): string {
  return resolve(userFolder(), path);
}

/** A path as the user would type it. */
export function shown(path: string): string {
  const short = relative(userFolder(), path);
  return short.startsWith("..") || isAbsolute(short) ? path : short || ".";
}
