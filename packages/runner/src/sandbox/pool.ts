/**
 * Keeps idle sandboxes, since booting takes longer than most runs. An unconfigured one can serve any day.
 * A configured one compiles its day while it waits, and serves no other.
 */

import { type LaunchOptions, type Process, spawnSandbox } from "../bootstrap/spawn.cjs";
import { Sandbox, type SharedConfig } from "./sandbox.ts";

let idle: Sandbox[] = [];

/** Adds the processes that were started before the runner was loaded. */
export function adoptProcesses(processes: readonly Process[]): void {
  idle.push(...processes.map((each) => new Sandbox(each)));
}

/** Boots sandboxes until `count` idle ones can serve this config. */
export function fill(launch: LaunchOptions, config: SharedConfig | undefined, count: number): void {
  for (let size = findIdle(launch, config).length; size < count; size++)
    idle.push(new Sandbox(spawnSandbox(launch)));
}

export function configure(launch: LaunchOptions, config: SharedConfig): void {
  for (const sandbox of findIdle(launch, undefined)) sandbox.configure(config);
}

export function take(launch: LaunchOptions, config: SharedConfig): Sandbox {
  fill(launch, config, 1);
  const candidates = findIdle(launch, config);
  // A sandbox that failed to start is not a candidate. It is taken last, and reports the error when it is called.
  const sandbox = candidates.find((each) => each.config) ?? candidates[0] ?? idle.at(-1)!;
  idle = idle.filter((each) => each !== sandbox && each.isAlive);
  if (!sandbox.config) sandbox.configure(config);
  return sandbox;
}

/** A returned sandbox has already loaded the day, so it is the first to be taken. */
export function giveBack(sandbox: Sandbox): void {
  idle.unshift(sandbox);
}

export async function stop(config: SharedConfig): Promise<void> {
  const matching = idle.filter((each) => each.config === config);
  idle = idle.filter((each) => each.config !== config);
  await Promise.all(matching.map((sandbox) => sandbox.stop()));
}

function findIdle(launch: LaunchOptions, config: SharedConfig | undefined): Sandbox[] {
  const keyOf = (each: LaunchOptions): string =>
    [each.program, !each.capturesOutput, !each.ignoresStdin, each.workerCwd].join("\n");
  return idle.filter(
    (each) =>
      each.isAlive && (each.config ?? config) === config && keyOf(each.launch) === keyOf(launch),
  );
}
