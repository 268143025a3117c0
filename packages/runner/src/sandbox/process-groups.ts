/** Kills a sandbox's process together with whatever it has started, even if the runner is killed. */

import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { HAS_PROCESS_GROUPS } from "../bootstrap/spawn.cjs";

/** This shell outlives a killed runner, and kills the groups in its last line of input. On Windows, libuv does that. */
const WATCHDOG_SCRIPT = "while read -r line; do groups=$line; done; kill -KILL $groups";

const watchedPids = new Set<number>();
let watchdog: ChildProcess | undefined;

/** Registers a busy process with the watchdog. An idle one exits by itself when its channel closes. */
export function watchGroup(pid: number): void {
  if (!HAS_PROCESS_GROUPS) return;
  if (watchdog === undefined) {
    watchdog = spawn("/bin/sh", ["-c", WATCHDOG_SCRIPT], {
      stdio: ["pipe", "ignore", "ignore"],
      detached: true,
      env: {},
    });
    watchdog.on("error", () => {}).stdin?.on("error", () => {});
  }
  watchedPids.add(pid);
  updateWatchdog();
}

export function killGroup(pid: number, isBusy: boolean): void {
  // Windows has no groups, and job objects miss what a shell starts. `taskkill` costs a process, so only a busy run gets it.
  if (!HAS_PROCESS_GROUPS && isBusy)
    spawnSync("taskkill", ["/pid", `${pid}`, "/t", "/f"], { stdio: "ignore" });
  try {
    process.kill(HAS_PROCESS_GROUPS ? -pid : pid, "SIGKILL");
  } catch {
    // The process has already exited.
  }
  if (watchedPids.delete(pid)) updateWatchdog();
}

export async function stopWatchdog(): Promise<void> {
  const child = watchdog;
  watchdog = undefined;
  if (child?.pid !== undefined && child.exitCode === null && child.signalCode === null)
    await new Promise((resolve) => child.on("exit", resolve).kill("SIGKILL"));
}

function updateWatchdog(): void {
  watchdog?.stdin?.write(`${[...watchedPids].map((pid) => `-${pid}`).join(" ")}\n`);
}
