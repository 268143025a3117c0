/** Kills a sandbox's process with whatever it has started, even if the runner is killed. */

import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { HAS_PROCESS_GROUPS } from "../bootstrap/spawn.cjs";

/**
 * The watchdog is a shell that outlives a killed runner. Each line of its input lists the busy
 * groups, and when the input ends it kills those in the last line. On Windows, libuv does that.
 */
const WATCHDOG_SCRIPT = "while read -r line; do groups=$line; done; kill -KILL $groups";

const watchedPids = new Set<number>();
let watchdog: ChildProcess | undefined;

/** Registers a busy process with the watchdog. An idle one exits when its channel closes. */
export function watchGroup(pid: number): void {
  if (!HAS_PROCESS_GROUPS) return;
  watchdog ??= startWatchdog();
  watchedPids.add(pid);
  updateWatchdog();
}

export function killGroup(pid: number, { isBusy }: { isBusy: boolean }): void {
  // Windows has no groups, and its job objects miss what a shell starts. `taskkill` finds that,
  // but costs a process, so only a busy run gets it.
  if (!HAS_PROCESS_GROUPS && isBusy) {
    spawnSync("taskkill", ["/pid", `${pid}`, "/t", "/f"], { stdio: "ignore" });
  }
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
  const isRunning = child?.pid !== undefined && child.exitCode === null && !child.signalCode;
  if (isRunning) await new Promise((resolve) => child.on("exit", resolve).kill("SIGKILL"));
}

function startWatchdog(): ChildProcess {
  const child = spawn("/bin/sh", ["-c", WATCHDOG_SCRIPT], {
    stdio: ["pipe", "ignore", "ignore"],
    detached: true,
    env: {},
  });
  // Runs go on without a watchdog, which matters only if the runner is killed.
  child.on("error", () => {});
  child.stdin?.on("error", () => {});
  return child;
}

function updateWatchdog(): void {
  const groups = [...watchedPids].map((pid) => `-${pid}`);
  watchdog?.stdin?.write(`${groups.join(" ")}\n`);
}
