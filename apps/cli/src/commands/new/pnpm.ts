/**
 * Before the next script, pnpm 11 and later check a changed lockfile against the registry, which hangs with no
 * network. A new day adds no registry package, so its change alone is installed without that check.
 */

import { spawnSync } from "node:child_process";
import { WORKBENCH_ROOT } from "@aoc-workbench/loader";

const TIMEOUT_MS = 10_000;

/** Tells whether such a pnpm runs this command, and has accepted and installed the lockfile as it is now. */
export function hasPnpmCheckedLockfile(): boolean {
  const major = Number(/^pnpm\/(\d+)/.exec(process.env.npm_config_user_agent ?? "")?.[1]);
  return major >= 11 && runPnpm("exec node --version");
}

/** If this fails, the next pnpm command installs as usual. */
export function installWithoutCheck(): void {
  // The first releases of pnpm 11 lack `trust-lockfile`, and would retry the registry for minutes.
  runPnpm(
    "install --offline --frozen-lockfile --config.trust-lockfile=true --config.fetch-retries=0",
  );
}

function runPnpm(args: string): boolean {
  // This makes `exec` fail if an install is due. A flag wouldn't outrank the value that pnpm gives its scripts.
  const env = { ...process.env, pnpm_config_verify_deps_before_run: "error" };
  // On Windows pnpm may be a batch file, which needs a shell.
  const options = {
    cwd: WORKBENCH_ROOT,
    env,
    shell: true,
    stdio: "ignore",
    timeout: TIMEOUT_MS,
  } as const;
  return spawnSync(`pnpm ${args}`, options).status === 0;
}
