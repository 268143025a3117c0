/** Measures memory. Starting a profiler returns a function that stops it and gives its profile. */

import { readFileSync, writeFileSync } from "node:fs";
import { GCProfiler, type GCProfilerResult, getHeapStatistics } from "node:v8";
import type { Figures } from "../../results.ts";
import { type MachineLoad, startLoadProfiler } from "./machine-load.ts";

export interface Garbage {
  /** The bytes allocated on the heap. */
  readonly heapBytes: number;
  /** The bytes allocated outside the heap, such as those of typed arrays. */
  readonly externalBytes: number;
  readonly collectingMs: number;
}

type ResidentSize = Pick<Figures, "peakRssBytes" | "ownBytes">;

/** The machine's load is part of this profile because a call can have only one profiler. */
export type MemoryProfile = Garbage & ResidentSize & MachineLoad;

export function startMemoryProfiler(): () => MemoryProfile {
  // The garbage profiler starts last and stops first, so it doesn't count what the others allocate.
  const stopLoad = startLoadProfiler();
  const stopResidentSize = startResidentSizeProfiler();
  const stopGarbage = startGarbageProfiler();
  return () => ({ ...stopGarbage(), ...stopResidentSize(), ...stopLoad() });
}

export function startGarbageProfiler(): () => Garbage {
  const profiler = new GCProfiler();
  profiler.start();
  const first = getHeapStatistics();
  return () => {
    const last = getHeapStatistics();
    const collections = profiler.stop().statistics;
    const heap = { start: first.used_heap_size, end: last.used_heap_size };
    const external = { start: first.external_memory, end: last.external_memory };
    return {
      heapBytes: allocatedBytes(collections, "usedHeapSize", heap),
      externalBytes: allocatedBytes(collections, "externalMemory", external),
      // V8 gives a collection's cost in microseconds.
      collectingMs: collections.reduce((total, { cost }) => total + cost / 1000, 0),
    };
  };
}

/** Adds up how much a size grew from the end of each collection to the start of the next. */
function allocatedBytes(
  collections: GCProfilerResult["statistics"],
  size: "usedHeapSize" | "externalMemory",
  { start, end }: { readonly start: number; readonly end: number },
): number {
  let total = 0;
  let sizeBeforeGrowth = start;
  for (const { beforeGC, afterGC } of collections) {
    total += Math.max(0, beforeGC.heapStatistics[size] - sizeBeforeGrowth);
    sizeBeforeGrowth = afterGC.heapStatistics[size];
  }
  return total + Math.max(0, end - sizeBeforeGrowth);
}

function startResidentSizeProfiler(): () => ResidentSize {
  const peakOfLoading = peakResidentBytes();
  resetPeak();
  const sizeAtStart = process.memoryUsage.rss();
  const peakAtStart = peakResidentBytes();
  return () => {
    const peak = peakResidentBytes();
    // If the call has set no new peak, the size at its end is all that is known of it.
    const reached = peak > peakAtStart ? peak : process.memoryUsage.rss();
    return {
      peakRssBytes: Math.max(peak, peakOfLoading),
      ownBytes: Math.max(0, reached - sizeAtStart),
    };
  };
}

/** Resets Linux's record of the peak, so that loading and parsing can't hide the solver's. */
function resetPeak(): void {
  try {
    writeFileSync("/proc/self/clear_refs", "5");
  } catch {
    // Other systems can't reset the peak, so the solver's shows only if it is higher.
  }
}

function peakResidentBytes(): number {
  // On Linux, `maxRSS` starts at the size of the parent process.
  if (process.platform === "linux") {
    const match = /^VmHWM:\s+(\d+)/m.exec(readFileSync("/proc/self/status", "utf8"));
    if (match) return 1024 * Number(match[1]);
  }
  return 1024 * process.resourceUsage().maxRSS;
}
