/** Connects the loader to the sandbox's clock, and to its reports on files and children. */

import { Loader } from "@aoc-workbench/loader/load";
import type { SandboxConfig } from "../protocol.ts";
import { send } from "./channel.ts";
import { runUntimed } from "./clock.ts";
import { hasSmallStack } from "./failure.ts";
import { observeFiles } from "./file-access.ts";
import { hookWorkersAndForks } from "./workers-and-forks.ts";

/** `isChild` is for a Worker or a fork that the solver has started. */
export function createLoader(config: SandboxConfig, { isChild }: { isChild: boolean }): Loader {
  const observesFiles = config.reportsFiles || (!isChild && mustKnowReads(config));
  return new Loader(config.snapshot, {
    scratchFolder: config.scratchFolder,

    runUntimed(work, isLong) {
      // The solver goes on while its child compiles, so the timeout does too.
      return isLong && !isChild ? runWithTimeoutPaused(work) : runUntimed(work);
    },

    onSnapshot(snapshot, isOnDemand) {
      // A self-contained snapshot can't import `fs`.
      if (observesFiles && !isOnDemand && !snapshot.isSelfContained) {
        observeFiles(config.reportsFiles, snapshot.imported);
      }
      if (snapshot.mayStartChildren) hookWorkersAndForks(config);
      if (isOnDemand && config.reportsFiles) reportSources(snapshot.sources);
    },
  });
}

/**
 * Two kinds of run have their reads observed even without a watch. A user's file may read an input
 * of its own. A run on a small stack may be repeated, but not once it has read standard input.
 */
function mustKnowReads({ file }: SandboxConfig): boolean {
  return file !== undefined || hasSmallStack;
}

function runWithTimeoutPaused<Result>(work: () => Result): Result {
  send({ kind: "paused" });
  try {
    return runUntimed(work);
  } finally {
    send({ kind: "started" });
  }
}

function reportSources(sources: Readonly<Record<string, string>>): void {
  for (const [path, fingerprint] of Object.entries(sources)) {
    send({ kind: "read", path, fingerprint });
  }
}
