/** Gauges measure what work costs besides time. Starting one returns a function that reads it. */

import { readFileSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { GCProfiler, getHeapStatistics } from "node:v8";
import type { Figures } from "../../rows.ts";
import { now } from "./calls.ts";
import { timeReferenceLoop } from "./reference.ts";

export interface Garbage {
  readonly heapBytes: number;
  /** The bytes outside the heap, such as those of typed arrays. */
  readonly externalBytes: number;
  readonly collectingMs: number;
}

export interface CpuLoad {
  readonly cpuMs: number;
  readonly wallMs: number;
  /** `idleMs` and `othersMs` are totals over all cores. */
  readonly idleMs: number;
  readonly othersMs: number;
  /** The time of the reference loop just after the work. */
  readonly referenceMs: number;
}

type Memory = Pick<Figures, "peakRssBytes" | "ownBytes">;

export type Costs = Garbage & CpuLoad & Memory;

export function startGauges(): () => Costs {
  const [readLoad, readMemory, readGarbage] = [
    startLoadGauge(),
    startMemoryGauge(),
    startGarbageGauge(),
  ];
  return () => ({ ...readGarbage(), ...readMemory(), ...readLoad() });
}

/** Measures allocation, as the sum of the heap's growth from the end of each collection to the start of the next. */
export function startGarbageGauge(): () => Garbage {
  const profiler = new GCProfiler();
  profiler.start();
  const first = getHeapStatistics();
  return () => {
    const last = getHeapStatistics();
    const collections = profiler.stop().statistics;
    const growthOf = (
      size: "usedHeapSize" | "externalMemory",
      start: number,
      end: number,
    ): number => {
      const lows = [start, ...collections.map(({ afterGC }) => afterGC.heapStatistics[size])];
      const highs = [...collections.map(({ beforeGC }) => beforeGC.heapStatistics[size]), end];
      return highs.reduce((total, high, at) => total + Math.max(0, high - lows[at]!), 0);
    };
    return {
      heapBytes: growthOf("usedHeapSize", first.used_heap_size, last.used_heap_size),
      externalBytes: growthOf("externalMemory", first.external_memory, last.external_memory),
      collectingMs: collections.reduce((total, { cost }) => total + cost / 1000, 0),
    };
  };
}

function startMemoryGauge(): () => Memory {
  const peakBefore = peakMemory();
  try {
    // This resets Linux's peak, so that the peak of loading and parsing can't hide the solver's.
    writeFileSync("/proc/self/clear_refs", "5");
  } catch {
    // Other systems can't reset the peak, so the solver's shows only if it is higher.
  }
  const [idle, peakAtIdle] = [process.memoryUsage.rss(), peakMemory()];
  return () => {
    const peak = peakMemory();
    const reached = peak > peakAtIdle ? peak : process.memoryUsage.rss();
    return { peakRssBytes: Math.max(peak, peakBefore), ownBytes: Math.max(0, reached - idle) };
  };
}

export function startLoadGauge(): () => CpuLoad {
  const idleSoFar = (): number => cpus().reduce((total, { times }) => total + times.idle, 0);
  const [idle, start, usage] = [idleSoFar(), now(), process.cpuUsage()];
  return () => {
    const { user, system } = process.cpuUsage(usage);
    const [cpuMs, wallMs, idleMs] = [(user + system) / 1000, now() - start, idleSoFar() - idle];
    const othersMs = cpus().length * wallMs - idleMs - cpuMs;
    return { cpuMs, wallMs, idleMs, othersMs, referenceMs: timeReferenceLoop() };
  };
}

function peakMemory(): number {
  // On Linux, `maxRSS` starts at the size of the parent process.
  const own =
    process.platform === "linux"
      ? /^VmHWM:\s+(\d+)/m.exec(readFileSync("/proc/self/status", "utf8"))
      : null;
  return 1024 * (own ? Number(own[1]) : process.resourceUsage().maxRSS);
}
