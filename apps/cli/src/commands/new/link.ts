import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { WORKBENCH_ROOT, withoutToken } from "@aoc-workbench/runner";

const LONGEST_INSTALL_MS = 30_000;

/** Links a new package into the workspace, offline. Returns whether pnpm could also add it to the lockfile. */
export function linkDay(folder: string): boolean {
  const isInstalled = pnpmCommands().some(install);

  // The one link that a new day needs, so that it is whole even without pnpm.
  const link = join(folder, "node_modules", "@aoc-workbench", "core");
  if (!existsSync(link)) {
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(WORKBENCH_ROOT, "packages", "core"), link, "junction");
  }
  return isInstalled;
}

function install([program = "", ...before]: readonly string[]): boolean {
  const words = [...before, "install", "--offline", "--no-frozen-lockfile", "--ignore-scripts"];
  const options = { cwd: WORKBENCH_ROOT, env: withoutToken(), timeout: LONGEST_INSTALL_MS };
  return spawnSync(program, words, { ...options, stdio: "ignore" }).status === 0;
}

/** The pnpm that started this command, else one on the PATH or in the cache of `npx`. */
function pnpmCommands(): string[][] {
  const { npm_execpath: path = "" } = process.env;
  if (!basename(path).startsWith("pnpm")) return [["pnpm"], ["npx", "--offline", "-y", "pnpm@12"]];
  return [/\.[cm]?js$/.test(path) ? [process.execPath, path] : [path]];
}
