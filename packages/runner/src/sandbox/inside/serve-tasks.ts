/** The life of a sandbox: it loads the day, describes it if asked, runs one task, and ends. */

import type { Job } from "@aoc-workbench/core/host";
import type { Loader } from "@aoc-workbench/loader/load";
import type { SandboxConfig, TaskRequest } from "../protocol.ts";
import { receive, send } from "./channel.ts";
import { createLoader } from "./create-loader.ts";
import { openInspector } from "./debugger.ts";
import { exitWithResult, fail, replyOnEveryExit } from "./exit.ts";
import { locateInputError, toFailure } from "./failure.ts";
import { type LoadedPuzzle, loadPuzzle } from "./find-puzzle.ts";
import { reportOwnInputs } from "./own-input.ts";
import { runScript } from "./script.ts";
import type { StartProfiler } from "./solver-tasks.ts";
import { emulateTerminal, shareTerminal } from "./terminal.ts";

/** The tasks that a sandbox can run on a puzzle, by name. Their results are sent as JSON. */
export type Tasks = Readonly<Record<string, Task>>;
type Task = (puzzle: LoadedPuzzle, argument: never, stopProfiler: never) => unknown;

/** The profilers that a request can name. Only a benchmark's program has any. */
export type Profilers = Readonly<Record<string, StartProfiler<unknown>>>;

/** The workbench's own frames count towards this, and are dropped before a stack is shown. */
const STACK_TRACE_LIMIT = 40;

export async function serveTasks(tasks: Tasks, profilers: Profilers | undefined): Promise<void> {
  shareTerminal();
  Error.stackTraceLimit = STACK_TRACE_LIMIT;
  replyOnEveryExit();
  const config = receive<SandboxConfig>();
  if (config.window) emulateTerminal(config.window);

  let request: TaskRequest | undefined;
  let mayWantTrim = false;
  try {
    const loader = await prepareLoader(config);
    // A benchmark times the running of top-level code, and not its compiling.
    if (profilers) await loader.precompile();

    request = receive<TaskRequest>();
    if (config.inspect) openInspector(config.inspect, loader.entryUrl);
    send({ kind: "started" });

    const startProfiler = request.profiler ? profilers![request.profiler] : undefined;
    let stopProfiler: (() => unknown) | undefined;
    let puzzle: LoadedPuzzle | undefined;
    if (request.task === "script") {
      puzzle = await runScript(loader, config.file!, startProfiler);
      // A file with no parts goes on until Node would end, and replies then.
      if (puzzle === undefined) return;
    } else {
      stopProfiler = startProfiler?.();
      puzzle = await loadPuzzle(loader, config.file);
    }

    request = describeUntilTask(request, puzzle);
    const job = jobOf(request);
    mayWantTrim = puzzle.keepsFinalNewline === true && job.input?.ending !== "";
    const task = tasks[request.task]!;
    const result = await task(puzzle, request.argument as never, stopProfiler as never);
    if (config.file) reportOwnInputs(loader.entry.path, puzzle, job);
    exitWithResult(result);
  } catch (error) {
    // A day may fail to link before its request arrives, and the failure must be the reply to that.
    request ??= receive<TaskRequest>();
    const located = locateInputError(jobOf(request).input?.text, error);
    fail({ ...toFailure(located), mayWantTrim });
  }
}

/** Does all that runs none of the day's code, while the sandbox still waits in the pool. */
async function prepareLoader(config: SandboxConfig): Promise<Loader> {
  if (config.cwd !== process.cwd()) process.chdir(config.cwd);
  const args = config.file?.args ?? [];
  process.argv.splice(2, Infinity, ...args);
  const loader = createLoader(config, { isChild: false });
  await loader.prepare();
  return loader;
}

/**
 * Answers the requests that only ask what the day is, and returns the first that has a task to run.
 * They call no solver, so the process is still fresh.
 */
function describeUntilTask(first: TaskRequest, puzzle: LoadedPuzzle): TaskRequest {
  let request = first;
  while (request.task === "script" || request.task === "outline") {
    // A puzzle that is sent as JSON loses its functions, which leaves its outline.
    const value = request.task === "script" ? { kind: "has-parts" } : puzzle;
    send({ kind: "done", value, staysAlive: true });
    request = receive<TaskRequest>();
    send({ kind: "started" });
  }
  return request;
}

/** A task's argument is a job, some of a job's fields, or absent. */
function jobOf({ argument }: TaskRequest): Partial<Job> {
  return argument ?? {};
}
