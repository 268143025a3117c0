import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { WORKBENCH_ROOT, withoutToken } from "@aoc-workbench/runner";

const LONGEST_INSTALL_MS = 30_000;

/** Links a new package into the workspace, offline. Returns whether pnpm could also add it to the lockfile. */
export function linkDay(folder: string): boolean {
  const [program = "", ...before] = pnpmCommand();
  const { status } = spawnSync(
    program,
    [...before, "install", "--offline", "--no-frozen-lockfile", "--ignore-scripts"],
    {
      cwd: WORKBENCH_ROOT,
      env: withoutToken(),
      stdio: "ignore",
      timeout: LONGEST_INSTALL_MS,
    },
  );

  // The one link that a new day needs, so that it is whole even without pnpm.
  const link = join(folder, "node_modules", "@aoc-workbench", "core");
  if (!existsSync(link)) {
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(WORKBENCH_ROOT, "packages", "core"), link, "junction");
  }
  return status === 0;
}

/** The pnpm that started this command, which under `npx` is not on the PATH. */
function pnpmCommand(): string[] {
  const { npm_execpath: path = "" } = process.env;
  if (!basename(path).startsWith("pnpm")) return ["pnpm"];
  return /\.[cm]?js$/.test(path) ? [process.execPath, path] : [path];
}
