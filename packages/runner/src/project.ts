import { existsSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { readJson } from "@aoc-workbench/core/host";
import { openStore, type Store } from "@aoc-workbench/store";
import { WORKBENCH_ROOT } from "./bootstrap/root.cjs";

/** A project's `root` holds the user's `packages/`. */
export type Project = Store;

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

export function findProject(onLockWait: Store["onLockWait"]): Project {
  const folders = ancestors(process.cwd());
  const isInstalled = WORKBENCH_ROOT.split(sep).includes("node_modules");
  const root =
    folders.find(isProjectRoot) ??
    folders.find((folder) => existsSync(join(folder, "package.json"))) ??
    (isInstalled ? process.cwd() : WORKBENCH_ROOT);
  return openStore(root, onLockWait);
}

export function workbenchVersion(): string {
  return readManifest(join(WORKBENCH_ROOT, "apps", "cli")).version!;
}

function isProjectRoot(folder: string): boolean {
  if (existsSync(join(folder, "pnpm-workspace.yaml"))) return true;
  const manifest = tryReadManifest(folder);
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

export function tryReadManifest(folder: string): Manifest | undefined {
  try {
    return readManifest(folder);
  } catch {
    return undefined;
  }
}

let shipped: readonly string[] | undefined;

/** Lists the packages that the workbench ships. In a clone, the user's own are in the same folder. */
export function shippedFolders(): readonly string[] {
  shipped ??= readManifest(WORKBENCH_ROOT).files!.flatMap((pattern) => {
    const [folder] = /^packages\/[\w-]+/.exec(pattern) ?? [];
    return folder ? join(WORKBENCH_ROOT, folder) : [];
  });
  return shipped;
}
