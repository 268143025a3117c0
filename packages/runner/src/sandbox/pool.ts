/**
 * Keeps idle sandboxes, since booting takes longer than most runs. An unconfigured one can serve
 * any day. A configured one compiles its day while it waits, and serves no other.
 */

import { type LaunchOptions, type SandboxProcess, spawnSandbox } from "../bootstrap/spawn.cjs";
import { Sandbox, type SharedConfig } from "./sandbox.ts";

let idle: Sandbox[] = [];

/** Adds the processes that were started before the runner was loaded. */
export function adoptProcesses(processes: readonly SandboxProcess[]): void {
  idle.push(...processes.map((each) => new Sandbox(each)));
}

/** Boots sandboxes until `count` idle ones can serve this config. */
export function fill(launch: LaunchOptions, config: SharedConfig | undefined, count: number): void {
  for (let size = findIdle(launch, config).length; size < count; size++) {
    idle.push(new Sandbox(spawnSandbox(launch)));
  }
}

/** Has the unconfigured sandboxes start on this day. */
export function configure(launch: LaunchOptions, config: SharedConfig): void {
  for (const sandbox of findIdle(launch, undefined)) sandbox.configure(config);
}

/** Removes a sandbox from the pool, or boots one. A configured one is preferred. */
export function take(launch: LaunchOptions, config: SharedConfig): Sandbox {
  fill(launch, config, 1);
  const candidates = findIdle(launch, config);
  // With no candidate, the newest sandbox has failed to start. It reports that when it is called.
  const sandbox = candidates.find((each) => each.config) ?? candidates[0] ?? idle.at(-1)!;
  idle = idle.filter((each) => each !== sandbox && each.isAlive);
  if (!sandbox.config) sandbox.configure(config);
  return sandbox;
}

/** A returned sandbox has already loaded the day, so it is the first to be taken. */
export function giveBack(sandbox: Sandbox): void {
  idle.unshift(sandbox);
}

/** Stops the idle sandboxes that have this config. */
export async function stop(config: SharedConfig): Promise<void> {
  const matching = idle.filter((each) => each.config === config);
  idle = idle.filter((each) => each.config !== config);
  await Promise.all(matching.map((sandbox) => sandbox.stop()));
}

/** Lists the idle sandboxes that have this config or none, and were launched in this way. */
function findIdle(launch: LaunchOptions, config: SharedConfig | undefined): Sandbox[] {
  return idle.filter((sandbox) => {
    const fitsConfig = sandbox.config === undefined || sandbox.config === config;
    return sandbox.isAlive && fitsConfig && isSameLaunch(sandbox.launch, launch);
  });
}

function isSameLaunch(one: LaunchOptions, other: LaunchOptions): boolean {
  return (
    one.program === other.program &&
    one.workerCwd === other.workerCwd &&
    Boolean(one.capturesOutput) === Boolean(other.capturesOutput) &&
    Boolean(one.ignoresStdin) === Boolean(other.ignoresStdin)
  );
}
