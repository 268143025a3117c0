/** Measures how busy and how fast the machine is during a round. */

import { cpus } from "node:os";
import { now } from "./calls.ts";
import { timeReferenceLoop } from "./reference-loop.ts";

export interface MachineLoad {
  readonly wallMs: number;
  /** The CPU time of this process. */
  readonly cpuMs: number;
  /** The idle time of all cores together. */
  readonly idleMs: number;
  /** The CPU time of all other processes together. */
  readonly othersMs: number;
  /** The time of the reference loop, just after the round. */
  readonly referenceMs: number;
}

/** Returns a function that gives the load since this call. */
export function startLoadProfiler(): () => MachineLoad {
  const idleMsBefore = totalIdleMs();
  const start = now();
  const usageBefore = process.cpuUsage();
  return () => {
    const { user, system } = process.cpuUsage(usageBefore);
    const cpuMs = (user + system) / 1000;
    const wallMs = now() - start;
    const idleMs = totalIdleMs() - idleMsBefore;
    const othersMs = cpus().length * wallMs - idleMs - cpuMs;
    return { cpuMs, wallMs, idleMs, othersMs, referenceMs: timeReferenceLoop() };
  };
}

function totalIdleMs(): number {
  return cpus().reduce((total, { times }) => total + times.idle, 0);
}
