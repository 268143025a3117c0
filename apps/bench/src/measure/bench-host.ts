import { join } from "node:path";
import { type HostOptions, type Plugin, PluginHost } from "@aoc-workbench/runner";
import type { benchTasks } from "./inside/bench-tasks.ts";

/** Its sandboxes can measure and profile. */
export type BenchHost = PluginHost<typeof benchTasks>;

export function benchHost(plugin: Plugin, options: HostOptions): BenchHost {
  return new PluginHost(plugin, {
    ...options,
    program: join(import.meta.dirname, "inside", "bench-program.ts"),
  });
}
