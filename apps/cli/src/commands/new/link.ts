import { spawnSync } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { WORKBENCH_ROOT, withoutToken } from "@aoc-workbench/runner";

const LONGEST_INSTALL_MS = 30_000;
const INSTALL = ["install", "--offline", "--no-frozen-lockfile", "--ignore-scripts"];

export interface Spawn {
  readonly file: string;
  readonly words: readonly string[];
  readonly shell: boolean;
}

/** Links a new package into the workspace, offline. Returns whether pnpm could also add it to the lockfile. */
export function linkDay(folder: string): boolean {
  const options = {
    cwd: WORKBENCH_ROOT,
    env: withoutToken(),
    timeout: LONGEST_INSTALL_MS,
    stdio: "ignore",
  } as const;
  const isInstalled = installCommands(process.env.npm_execpath ?? "", process.platform).some(
    ({ file, words, shell }) => spawnSync(file, words, { ...options, shell }).status === 0,
  );
  const link = join(folder, "node_modules", "@aoc-workbench", "core");
  try {
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(WORKBENCH_ROOT, "packages", "core"), link, "junction");
  } catch {
    // pnpm has made it, or the drive has no links. Only an editor needs it.
  }
  return isInstalled;
}

/** By the pnpm that started this command, else one on the PATH or in the cache of `npx`. */
export function installCommands(starter: string, platform: NodeJS.Platform): Spawn[] {
  const programs = !/(?:^|[\\/])pnpm[^\\/]*$/.test(starter)
    ? [["pnpm"], ["npx", "--offline", "-y", "pnpm@12"]]
    : [/\.[cm]?js$/.test(starter) ? [process.execPath, starter] : [starter]];
  return programs.map(([file = "", ...before]): Spawn => {
    const words = [...before, ...INSTALL];
    // Windows runs a .cmd only through a shell, which takes one line.
    const shell = platform === "win32" && !file.endsWith(".exe");
    const line = [file, ...words].map((word) => (/^[\w@-]+$/.test(word) ? word : `"${word}"`)).join(" ");
    return shell ? { file: line, words: [], shell } : { file, words, shell };
  });
}
