import { existsSync } from "node:fs";
import { join, sep } from "node:path";
import { ancestors, readManifest, tryReadManifest, WORKBENCH_ROOT } from "@aoc-workbench/loader";
import { openStore, type Store } from "@aoc-workbench/store";

/** A project's `root` holds the user's `packages/`. */
export type Project = Store;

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

let shipped: readonly string[] | undefined;

/** Lists the packages that the workbench ships. In a clone, the user's own are in the same folder. */
export function shippedFolders(): readonly string[] {
  shipped ??= readManifest(WORKBENCH_ROOT).files!.flatMap((pattern) => {
    const [folder] = /^packages\/[\w-]+/.exec(pattern) ?? [];
    return folder ? join(WORKBENCH_ROOT, folder) : [];
  });
  return shipped;
}
