/**
 * The sandboxes that wait for a task, since booting takes longer than most runs. A blank one serves any
 * day. One that has been given its world compiles that day while it waits, and serves no other.
 */

import { type Launch, type Process, spawnSandbox } from "../bootstrap/spawn.cjs";
import { Sandbox, type SharedWorld } from "./sandbox.ts";

let waiting: Sandbox[] = [];

/** Takes in the processes that were started before the runner was loaded. */
export function adoptProcesses(processes: readonly Process[]): void {
  waiting.push(...processes.map((each) => new Sandbox(each)));
}

/** Boots blank sandboxes, until `count` wait that can serve this world. */
export function fillPool(launch: Launch, world: SharedWorld | undefined, count: number): void {
  for (let have = fitting(launch, world).length; have < count; have++)
    waiting.push(new Sandbox(spawnSandbox(launch)));
}

/** Gives the blank sandboxes this world. */
export function dedicate(launch: Launch, world: SharedWorld): void {
  for (const sandbox of fitting(launch, undefined)) sandbox.enter(world);
}

export function takeSandbox(launch: Launch, world: SharedWorld): Sandbox {
  fillPool(launch, world, 1);
  const choices = fitting(launch, world);
  // One that couldn't be started is in no list, and tells why when it is called.
  const sandbox = choices.find((each) => each.world) ?? choices[0] ?? waiting.at(-1)!;
  waiting = waiting.filter((each) => each !== sandbox && each.isAlive);
  if (!sandbox.world) sandbox.enter(world);
  return sandbox;
}

/** For one that has loaded the day, and so is the best to take next. */
export function returnSandbox(sandbox: Sandbox): void {
  waiting.unshift(sandbox);
}

/** Ends the sandboxes that wait in this world. */
export async function releaseWorld(world: SharedWorld): Promise<void> {
  const own = waiting.filter((each) => each.world === world);
  waiting = waiting.filter((each) => each.world !== world);
  await Promise.all(own.map((sandbox) => sandbox.stop()));
}

function fitting(launch: Launch, world: SharedWorld | undefined): Sandbox[] {
  const keyOf = (each: Launch): string =>
    [each.program, each.nodeFlags, !each.capturesOutput, !each.ignoresStdin, each.inWorkerAt].join("\n");
  return waiting.filter(
    (each) => each.isAlive && (each.world ?? world) === world && keyOf(each.launch) === keyOf(launch),
  );
}
