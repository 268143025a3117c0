/** A Worker or a fork that a solver starts runs this program first, which then loads the file from the snapshot. */

import { resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import type { WorkerOptions } from "node:worker_threads";
import { nodeModule } from "@aoc-workbench/loader/load";
import type { SandboxConfig } from "../protocol.ts";

export const AS_CHILD = "--as-child";

const program = process.argv[1]!;
let isHooked = false;

export function hookChildren(config: SandboxConfig): void {
  if (isHooked) return;
  isHooked = true;
  const threads = process.getBuiltinModule("node:worker_threads");
  const processes = process.getBuiltinModule("node:child_process");
  const { Worker } = threads;
  const fork = processes.fork as (file: string | URL, ...rest: unknown[]) => unknown;
  const childArgs = (file: string | URL, reportsFiles: boolean): string[] | undefined => {
    const path =
      typeof file === "string"
        ? resolve(file)
        : file.protocol === "file:"
          ? fileURLToPath(file)
          : undefined;
    const isLeftToNode =
      path === undefined || (path.includes(`${sep}node_modules${sep}`) && !path.endsWith("ts"));
    return isLeftToNode ? undefined : [AS_CHILD, JSON.stringify({ ...config, reportsFiles }), path];
  };

  Object.assign(threads, {
    Worker: class extends Worker {
      constructor(file: string | URL, options: WorkerOptions = {}) {
        const loaderArgs = options.eval ? undefined : childArgs(file, config.reportsFiles);
        const argv = [...(loaderArgs ?? []), ...(options.argv ?? [])];
        super(loaderArgs ? program : file, { ...options, argv });
      }
    },
  });
  Object.assign(processes, {
    fork(file: string | URL, ...rest: unknown[]): unknown {
      const loaderArgs = childArgs(file, false);
      const [args, options] = Array.isArray(rest[0]) || rest.length > 1 ? rest : [[], rest[0]];
      return loaderArgs
        ? fork(program, [...loaderArgs, ...((args as string[] | null) ?? [])], options)
        : fork(file, ...rest);
    },
  });
  nodeModule().syncBuiltinESMExports();
}
