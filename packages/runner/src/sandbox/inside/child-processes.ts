/**
 * Reports when a solver's child process starts and ends. A watch needs to know, since the files
 * that the child writes can't be seen from here.
 */

import type { ChildProcess } from "node:child_process";
import { nodeModule, SOURCE_FILE } from "@aoc-workbench/loader/load";
import { send } from "./channel.ts";
import { isClockRunning } from "./clock.ts";

type Call = (...args: unknown[]) => unknown;

export function observeChildProcesses(imported: readonly string[]): void {
  const processes = process.getBuiltinModule("node:child_process");
  // Every asynchronous function goes through this method.
  observe(processes.ChildProcess.prototype, "spawn", imported);
  for (const name of ["spawnSync", "execSync", "execFileSync"]) observe(processes, name, imported);
}

function observe(owner: object, name: string, imported: readonly string[]): void {
  const original: Call = Reflect.get(owner, name);
  const isSync = name.endsWith("Sync");

  function wrapper(this: ChildProcess, ...args: unknown[]): unknown {
    const isStartedByLoader = !isClockRunning();
    if (isStartedByLoader) return original.apply(this, args);

    const required = Object.keys(nodeModule()._cache);
    const loaded = [...imported, ...required].filter((path) => SOURCE_FILE.test(path));
    const reportEnd = (): void => send({ kind: "children", change: -1, loaded });
    send({ kind: "children", change: 1, loaded });
    try {
      return original.apply(this, args);
    } finally {
      if (isSync) reportEnd();
      else this.once("close", reportEnd);
    }
  }
  Reflect.set(owner, name, wrapper);
}
