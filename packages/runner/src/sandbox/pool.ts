/**
 * The sandboxes that wait for a task, since booting takes longer than most runs. A blank one serves any
 * day. One that has been given its world compiles that day while it waits, and serves no other.
 */

import { type LaunchOptions, type Process, spawnSandbox } from "../bootstrap/spawn.cjs";
import { Sandbox, type SharedConfig } from "./sandbox.ts";

let idle: Sandbox[] = [];

/** Takes in the processes that were started before the runner was loaded. */
export function adoptProcesses(processes: readonly Process[]): void {
  idle.push(...processes.map((each) => new Sandbox(each)));
}

/** Boots blank sandboxes, until `count` wait that can serve this world. */
export function fillPool(launch: LaunchOptions, config: SharedConfig | undefined, count: number): void {
  for (let size = findIdle(launch, config).length; size < count; size++)
    idle.push(new Sandbox(spawnSandbox(launch)));
}

/** Gives the blank sandboxes this world. */
export function configureIdleSandboxes(launch: LaunchOptions, config: SharedConfig): void {
  for (const sandbox of findIdle(launch, undefined)) sandbox.configure(config);
}

export function takeSandbox(launch: LaunchOptions, config: SharedConfig): Sandbox {
  fillPool(launch, config, 1);
  const candidates = findIdle(launch, config);
  // One that couldn't be started is in no list, and tells why when it is called.
  const sandbox = candidates.find((each) => each.config) ?? candidates[0] ?? idle.at(-1)!;
  idle = idle.filter((each) => each !== sandbox && each.isAlive);
  if (!sandbox.config) sandbox.configure(config);
  return sandbox;
}

/** For one that has loaded the day, and so is the best to take next. */
export function returnSandbox(sandbox: Sandbox): void {
  idle.unshift(sandbox);
}

/** Ends the sandboxes that wait in this world. */
export async function stopIdleSandboxes(config: SharedConfig): Promise<void> {
  const matching = idle.filter((each) => each.config === config);
  idle = idle.filter((each) => each.config !== config);
  await Promise.all(matching.map((sandbox) => sandbox.stop()));
}

function findIdle(launch: LaunchOptions, config: SharedConfig | undefined): Sandbox[] {
  const keyOf = (each: LaunchOptions): string =>
    [each.program, each.nodeFlags, !each.capturesOutput, !each.ignoresStdin, each.workerCwd].join("\n");
  return idle.filter(
    (each) => each.isAlive && (each.config ?? config) === config && keyOf(each.launch) === keyOf(launch),
  );
}
