/** A sandbox process loads the day, sends its outline if asked, runs one task, and ends. */

import { errorCode, type Job } from "@aoc-workbench/core/host";
import { Loader } from "@aoc-workbench/loader/load";
import { STACK_MB } from "../../bootstrap/spawn.cjs";
import {
  OUT_OF_MEMORY,
  type SandboxConfig,
  type ScriptRequest,
  type TaskRequest,
} from "../protocol.ts";
import { receive, send } from "./channel.ts";
import { AS_CHILD, hookChildren } from "./children.ts";
import { runUntimed } from "./clock.ts";
import { openInspector } from "./debugger.ts";
import { exitWithResult, fail, handleEarlyExits } from "./exit.ts";
import { hasSmallStack, locateInputError, toFailure } from "./failure.ts";
import { observeFiles } from "./file-access.ts";
import { type LoadedPuzzle, loadPuzzle } from "./find-puzzle.ts";
import { reportOwnInputs } from "./own-input.ts";
import { type Profilers, runScript } from "./script.ts";
import { emulateTerminal, shareTerminal } from "./terminal.ts";

/** The tasks that a sandbox can run on a puzzle. Their results are sent as JSON. */
export type Tasks = Readonly<Record<string, Task>>;
type Task = (puzzle: LoadedPuzzle, argument: never, stopProfiler: never) => unknown;

/** Runs this process as a sandbox, or as a solver's Worker or fork. A benchmark also gives `profilers`. */
export function serve(tasks: Tasks, profilers?: Profilers): void {
  const [, program, role, config, file] = process.argv;
  if (role === AS_CHILD) {
    process.argv.splice(2, 3);
    void createLoader(JSON.parse(config!), true).runAsMain(file!);
  } else if (role === "--in-worker" && process.getBuiltinModule("node:worker_threads").isMainThread)
    moveToWorker(program!);
  else void serveTasks(tasks, profilers);
}

/** `isChild` is for a Worker or a fork that the solver has started, whose compiles don't pause the timeout. */
function createLoader(config: SandboxConfig, isChild: boolean): Loader {
  // Wherever a run may have to be repeated, the runner must know whether it has read standard input.
  const observesFiles =
    config.reportsFiles || (!isChild && (config.file !== undefined || hasSmallStack));
  return new Loader(config.snapshot, {
    scratchFolder: config.scratchFolder,
    runUntimed(work, isLong) {
      if (!isLong || isChild) return runUntimed(work);
      send({ kind: "paused" });
      try {
        return runUntimed(work);
      } finally {
        send({ kind: "started" });
      }
    },
    onSnapshot({ mayStartChildren, sources, imported, isSelfContained }, isOnDemand) {
      // A self-contained snapshot can't import `fs`.
      if (observesFiles && !isOnDemand && !isSelfContained)
        observeFiles(config.reportsFiles, imported);
      if (mayStartChildren) hookChildren(config);
      if (isOnDemand && config.reportsFiles)
        for (const [path, fingerprint] of Object.entries(sources))
          send({ kind: "read", path, fingerprint });
    },
  });
}

/** Only a Worker can be given a deep stack from JavaScript. */
function moveToWorker(program: string): void {
  const { Worker } = process.getBuiltinModule("node:worker_threads");
  const options = { argv: ["--in-worker"], resourceLimits: { stackSizeMb: STACK_MB } };
  new Worker(program, options).on("error", (error) =>
    fail(errorCode(error) === "ERR_WORKER_OUT_OF_MEMORY" ? OUT_OF_MEMORY : toFailure(error)),
  );
}

async function serveTasks(tasks: Tasks, profilers: Profilers | undefined): Promise<void> {
  shareTerminal();
  Error.stackTraceLimit = 40;
  handleEarlyExits();
  const config = receive<SandboxConfig>();
  if (config.window) emulateTerminal(config.window);
  let request: TaskRequest | undefined;
  let mayWantTrim = false;
  try {
    if (config.cwd !== process.cwd()) process.chdir(config.cwd);
    process.argv.splice(2, Infinity, ...(config.file?.args ?? []));
    const loader = createLoader(config, false);
    await loader.prepare();
    if (profilers) await loader.precompile();

    request = receive<TaskRequest>();
    if (config.inspect) openInspector(config.inspect, loader.entryUrl);
    send({ kind: "started" });
    const stopProfiler = request.profiler ? profilers![request.profiler]!() : undefined;
    const puzzle =
      request.task === "script"
        ? await runScript(loader, config.file!, request.argument as ScriptRequest, profilers)
        : await loadPuzzle(loader, config.file);
    // A script goes on until Node would end.
    if (puzzle === undefined) return;

    while (request.task === "script" || request.task === "outline") {
      // A puzzle that is sent as JSON loses its functions, which leaves its outline.
      const value = request.task === "script" ? { kind: "has-parts" } : puzzle;
      send({ kind: "done", value, staysAlive: true });
      request = receive<TaskRequest>();
      send({ kind: "started" });
    }
    if (puzzle.keepsFinalNewline) mayWantTrim = jobOf(request).input?.ending !== "";
    const result = await tasks[request.task]!(
      puzzle,
      request.argument as never,
      stopProfiler as never,
    );
    const { part, input } = jobOf(request);
    const ignoresInput =
      !input?.isFileDefault && puzzle.partsWithoutInput?.includes(part!) === true;
    if (config.file) reportOwnInputs(loader.entry.path, ignoresInput);
    exitWithResult(result);
  } catch (error) {
    // A day may fail to link before its request arrives, and the failure must be the reply to that.
    request ??= receive<TaskRequest>();
    fail({ ...toFailure(locateInputError(jobOf(request).input?.text, error)), mayWantTrim });
  }
}

function jobOf({ argument }: TaskRequest): Partial<Job> {
  return argument ?? {};
}
