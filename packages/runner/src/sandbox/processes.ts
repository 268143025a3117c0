/** Every sandbox process from its start to its end. Booting takes longer than most runs, so some are started ahead. */

import { type ChildProcess, spawn } from "node:child_process";
import { HAS_PROCESS_GROUPS, type Launch, type Process, spawnSandbox } from "../bootstrap/spawn.cjs";

/** Outlives a runner that is killed, and ends the groups that it was last told of. On Windows, libuv does that. */
const WATCHDOG = "while read -r line; do groups=$line; done; kill -KILL $groups";

const spares: Process[] = [];
const busy = new Set<ChildProcess>();
let watchdog: ChildProcess | undefined;

export function offerSpares(offered: readonly Process[]): void {
  spares.push(...offered);
}

/** Makes sure that `count` unused processes are booted or booting. */
export function bootAhead(launch: Launch, count: number): void {
  for (let have = spares.filter((spare) => fits(spare, launch)).length; have < count; have++)
    spares.push(spawnSandbox(launch));
}

/** A process that has run none of a user's code. */
export function takeProcess(launch: Launch): ChildProcess {
  const at = spares.findIndex((spare) => fits(spare, launch));
  const { child } = at < 0 ? spawnSandbox(launch) : spares.splice(at, 1)[0]!;
  busy.add(child);
  return child;
}

/** Ends it, with whatever it has started. */
export function endProcess(child: ChildProcess): void {
  if (!busy.delete(child) || child.pid === undefined) return;
  try {
    process.kill(HAS_PROCESS_GROUPS ? -child.pid : child.pid, "SIGKILL");
  } catch {
    // It has ended by itself.
  }
  if (watchdog) tellWatchdog();
}

export async function endAllProcesses(): Promise<void> {
  const children = [...busy, ...spares.splice(0).map(({ child }) => child)];
  for (const child of busy) endProcess(child);
  if (watchdog) children.push(watchdog);
  watchdog = undefined;
  await Promise.all(
    children
      .filter(isAlive)
      .map((child) => new Promise((resolve) => child.on("exit", resolve).kill("SIGKILL"))),
  );
}

/** Needed once a process has work. An idle one ends by itself when its channel closes. */
export function tellWatchdog(): void {
  if (!HAS_PROCESS_GROUPS) return;
  if (watchdog === undefined) {
    watchdog = spawn("/bin/sh", ["-c", WATCHDOG], {
      stdio: ["pipe", "ignore", "ignore"],
      detached: true,
      env: {},
    });
    watchdog.on("error", () => {}).stdin?.on("error", () => {});
  }
  watchdog.stdin?.write(`${[...busy].map(({ pid }) => `-${pid}`).join(" ")}\n`);
}

function fits({ launch, child }: Process, wanted: Launch): boolean {
  const keyOf = (each: Launch): string =>
    [each.program, each.nodeFlags, !each.isCaptured, !each.lacksKeyboard, each.inWorkerAt].join("\n");
  return isAlive(child) && keyOf(launch) === keyOf(wanted);
}

function isAlive({ pid, exitCode, signalCode }: ChildProcess): boolean {
  return pid !== undefined && exitCode === null && signalCode === null;
}
