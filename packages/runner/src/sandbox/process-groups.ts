/** Ends a sandbox's process together with whatever it has started, even if the runner is killed. */

import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { HAS_PROCESS_GROUPS } from "../bootstrap/spawn.cjs";

/** Outlives a runner that is killed, and ends the groups that it was last told of. On Windows, libuv does that. */
const WATCHDOG = "while read -r line; do groups=$line; done; kill -KILL $groups";

const guarded = new Set<number>();
let watchdog: ChildProcess | undefined;

/** Needed once a process has work. An idle one ends by itself when its channel closes. */
export function guardGroup(pid: number): void {
  if (!HAS_PROCESS_GROUPS) return;
  if (watchdog === undefined) {
    watchdog = spawn("/bin/sh", ["-c", WATCHDOG], {
      stdio: ["pipe", "ignore", "ignore"],
      detached: true,
      env: {},
    });
    watchdog.on("error", () => {}).stdin?.on("error", () => {});
  }
  guarded.add(pid);
  tellWatchdog();
}

export function endGroup(pid: number, isBusy: boolean): void {
  // Windows has no groups, and its job objects miss what a shell has started. This costs a process, so a run that has ended goes without.
  if (!HAS_PROCESS_GROUPS && isBusy)
    spawnSync("taskkill", ["/pid", `${pid}`, "/t", "/f"], { stdio: "ignore" });
  try {
    process.kill(HAS_PROCESS_GROUPS ? -pid : pid, "SIGKILL");
  } catch {
    // It has ended by itself.
  }
  if (guarded.delete(pid)) tellWatchdog();
}

export async function endWatchdog(): Promise<void> {
  const child = watchdog;
  watchdog = undefined;
  if (child?.pid !== undefined && child.exitCode === null && child.signalCode === null)
    await new Promise((resolve) => child.on("exit", resolve).kill("SIGKILL"));
}

function tellWatchdog(): void {
  watchdog?.stdin?.write(`${[...guarded].map((pid) => `-${pid}`).join(" ")}\n`);
}
