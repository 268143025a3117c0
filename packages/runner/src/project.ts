import { existsSync } from "node:fs";
import { join, sep } from "node:path";
import { ancestors, readManifest, tryReadManifest, WORKBENCH_ROOT } from "@aoc-workbench/loader";
import { openStore, type Store } from "@aoc-workbench/store";

/** A project's `root` holds the user's `packages/`. */
export type Project = Store;

/** Looks upwards from the working folder for a project's root, or else for any package. */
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

/** A root is a pnpm workspace, depends on the workbench, or holds `packages/` and is no day. */
function isProjectRoot(folder: string): boolean {
  if (existsSync(join(folder, "pnpm-workspace.yaml"))) return true;
  const manifest = tryReadManifest(folder);
  if (manifest === undefined) return false;
  if ("aoc-workbench" in { ...manifest.dependencies, ...manifest.devDependencies }) return true;
  return manifest.aoc === undefined && existsSync(join(folder, "packages"));
}

let shipped: readonly string[] | undefined;

/** Lists the packages that the workbench ships. In a clone, the user's own lie beside them. */
export function shippedFolders(): readonly string[] {
  shipped ??= readManifest(WORKBENCH_ROOT)
    .files!.map((pattern) => /^packages\/[\w-]+/.exec(pattern)?.[0])
    .filter((folder) => folder !== undefined)
    .map((folder) => join(WORKBENCH_ROOT, folder));
  return shipped;
}
