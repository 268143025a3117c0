/**
 * Keeps pnpm working offline after `aoc new`. Before the next script, pnpm 11 and later check a
 * changed lockfile against the registry, which hangs with no network. A new day adds no registry
 * package, so that one change is installed without the check.
 */

import { spawnSync } from "node:child_process";
import { WORKBENCH_ROOT } from "@aoc-workbench/loader";

const TIMEOUT_MS = 10_000;

/** Whether pnpm 11 or later runs this command, and has checked and installed the lockfile. */
export function hasPnpmCheckedLockfile(): boolean {
  const major = Number(/^pnpm\/(\d+)/.exec(process.env.npm_config_user_agent ?? "")?.[1]);
  // `exec` fails if an install is due, whatever it is given to run.
  return major >= 11 && runPnpm("exec node --version");
}

/** If this fails, the next pnpm command installs as usual. */
export function installWithoutCheck(): void {
  // The first releases of pnpm 11 lack `trust-lockfile`, and would retry the registry for minutes.
  runPnpm(
    "install --offline --frozen-lockfile --config.trust-lockfile=true --config.fetch-retries=0",
  );
}

/** Returns whether pnpm succeeded. */
function runPnpm(args: string): boolean {
  const { status } = spawnSync(`pnpm ${args}`, {
    cwd: WORKBENCH_ROOT,
    // This makes pnpm fail where it would install. A flag wouldn't outrank the value that pnpm
    // has put into the environment of this script.
    env: { ...process.env, pnpm_config_verify_deps_before_run: "error" },
    // On Windows pnpm may be a batch file, which needs a shell.
    shell: true,
    stdio: "ignore",
    timeout: TIMEOUT_MS,
  });
  return status === 0;
}
