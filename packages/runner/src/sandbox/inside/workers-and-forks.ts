/**
 * Lets a solver start a Worker or a fork from its own source files, which Node can't run as they
 * are. The child runs this sandbox's program instead, and that loads the file from the snapshot.
 */

import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { WorkerOptions } from "node:worker_threads";
import { isInPackage, nodeModule, TYPESCRIPT_FILE } from "@aoc-workbench/loader/load";
import type { SandboxConfig } from "../protocol.ts";

export const AS_CHILD = "--as-child";

const program = process.argv[1]!;
let isHooked = false;

export function hookWorkersAndForks(config: SandboxConfig): void {
  if (isHooked) return;
  isHooked = true;
  hookWorker(config);
  // A fork doesn't inherit the channel, and so can't report anything.
  hookFork({ ...config, reportsFiles: false });
  nodeModule().syncBuiltinESMExports();
}

function hookWorker(config: SandboxConfig): void {
  const threads = process.getBuiltinModule("node:worker_threads");
  Object.assign(threads, {
    Worker: class extends threads.Worker {
      constructor(file: string | URL, options: WorkerOptions = {}) {
        const loaderArgs = options.eval ? undefined : argsToLoad(file, config);
        const ownArgs = options.argv ?? [];
        const argv = loaderArgs ? [...loaderArgs, ...ownArgs] : ownArgs;
        super(loaderArgs ? program : file, { ...options, argv });
      }
    },
  });
}

function hookFork(config: SandboxConfig): void {
  const processes = process.getBuiltinModule("node:child_process");
  const originalFork = processes.fork as (file: string | URL, ...rest: unknown[]) => unknown;

  function fork(file: string | URL, ...rest: unknown[]): unknown {
    const loaderArgs = argsToLoad(file, config);
    if (loaderArgs === undefined) return originalFork(file, ...rest);
    // Node takes both `fork(file, options)` and `fork(file, args, options)`.
    const hasArgs = Array.isArray(rest[0]) || rest.length > 1;
    if (!hasArgs) return originalFork(program, loaderArgs, rest[0]);
    const ownArgs = (rest[0] as string[] | null) ?? [];
    return originalFork(program, [...loaderArgs, ...ownArgs], rest[1]);
  }
  Object.assign(processes, { fork });
}

/** Returns the arguments that make the program load a file, or `undefined` to leave it to Node. */
function argsToLoad(file: string | URL, config: SandboxConfig): string[] | undefined {
  if (typeof file !== "string" && file.protocol !== "file:") return undefined;
  const path = typeof file === "string" ? resolve(file) : fileURLToPath(file);
  const isPackageJavaScript = isInPackage(path) && !TYPESCRIPT_FILE.test(path);
  return isPackageJavaScript ? undefined : [AS_CHILD, JSON.stringify(config), path];
}
