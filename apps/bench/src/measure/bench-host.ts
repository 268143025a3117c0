import { join } from "node:path";
import { type HostOptions, type Plugin, PluginHost } from "@aoc-workbench/runner";
import type { benchTasks } from "./inside/bench-tasks.ts";

export type BenchHost = PluginHost<typeof benchTasks>;

/** Runs `work` with sandboxes that can measure and profile. */
export function withBenchHost<Result>(
  plugin: Plugin,
  options: HostOptions,
  work: (host: BenchHost) => Promise<Result>,
): Promise<Result> {
  const program = {
    entry: join(import.meta.dirname, "inside", "bench-program.ts"),
    nodeFlags: ["--expose-gc"],
  };
  return PluginHost.use(plugin, { ...options, program }, work);
}
