/** The life of a sandbox process: load the day, tell of it if asked, do one task, and end. */

import { errorCode, type Job, locateErrorIn } from "@aoc-workbench/core/host";
import { STACK_MB } from "../../bootstrap/spawn.cjs";
import { Loader } from "../../loader/load/loader.ts";
import { OUT_OF_MEMORY } from "../out-of-memory.ts";
import type { ScriptOutcome, TaskRequest, World } from "../protocol.ts";
import { receive, send } from "./channel.ts";
import { AS_CHILD, adoptChildren } from "./children.ts";
import { offTheClock } from "./clock.ts";
import { openInspector } from "./debugger.ts";
import { endWith, fail, handleEarlyEnds } from "./endings.ts";
import { describe, isShallow } from "./failure.ts";
import { observeFiles } from "./file-use.ts";
import { type Loaded, loadPuzzle } from "./find-puzzle.ts";
import { runScript } from "./script.ts";
import { imitateTerminal, shareTerminal } from "./terminal.ts";

/** What a sandbox can be asked to do with a puzzle. Results travel as JSON. */
export type Tasks = Readonly<Record<string, (puzzle: Loaded, argument: never) => unknown>>;

/** The whole of a sandbox program. */
export function serve(tasks: Tasks): void {
  const [, program, role, world, file] = process.argv;
  if (role === AS_CHILD) {
    process.argv.splice(2, 3);
    void enter(JSON.parse(world!), true).runAsMain(file!);
  } else if (role === "--in-worker" && process.getBuiltinModule("node:worker_threads").isMainThread)
    moveToWorker(program!);
  else void work(tasks);
}

/** A child is a Worker or a fork that the solver has started. Its pauses don't stop the solver. */
function enter(world: World, isChild: boolean): Loader {
  // Wherever a run may have to be repeated, the runner must know whether it has read standard input.
  const observesFiles = world.tellsFiles || (!isChild && (world.file !== undefined || isShallow));
  return new Loader(world.snapshot, {
    scratch: world.scratch,
    offTheClock(work, isLong) {
      if (!isLong || isChild) return offTheClock(work);
      send({ kind: "paused" });
      try {
        return offTheClock(work);
      } finally {
        send({ kind: "started" });
      }
    },
    onSnapshot({ startsOthers, sources, isClosed }, isLate) {
      // A closed graph can't reach a file.
      if (observesFiles && !isLate && !isClosed) observeFiles(world.tellsFiles);
      if (startsOthers) adoptChildren(world);
      if (isLate && world.tellsFiles)
        for (const [path, fingerprint] of Object.entries(sources)) send({ kind: "read", path, fingerprint });
    },
  });
}

/** Only a Worker can be given a deep stack from JavaScript. */
function moveToWorker(program: string): void {
  const { Worker } = process.getBuiltinModule("node:worker_threads");
  const options = { argv: ["--in-worker"], resourceLimits: { stackSizeMb: STACK_MB } };
  new Worker(program, options).on("error", (error) =>
    fail(errorCode(error) === "ERR_WORKER_OUT_OF_MEMORY" ? OUT_OF_MEMORY : describe(error)),
  );
}

async function work(tasks: Tasks): Promise<void> {
  shareTerminal();
  Error.stackTraceLimit = 40;
  handleEarlyEnds();
  const world = receive<World>();
  if (world.window) imitateTerminal(world.window);
  let request: TaskRequest | undefined;
  try {
    if (world.cwd !== process.cwd()) process.chdir(world.cwd);
    process.argv.splice(2, Infinity, ...(world.file?.args ?? []));
    const loader = enter(world, false);
    await loader.prepare();

    request = receive<TaskRequest>();
    if (world.inspect) openInspector(world.inspect, loader.entryUrl);
    send({ kind: "started" });
    const puzzle =
      request.task === "script"
        ? await runScript(loader, world.file!, request.argument as boolean)
        : await loadPuzzle(loader, world.file);
    // A script goes on until Node would end.
    if (puzzle === undefined) return;

    while (request.task === "script" || request.task === "outline") {
      const value =
        request.task === "script"
          ? ({ kind: "has-parts" } satisfies ScriptOutcome)
          : tasks.outline!(puzzle, undefined as never);
      send({ kind: "done", value, waits: true });
      request = receive<TaskRequest>();
      send({ kind: "started" });
    }
    endWith(await tasks[request.task]!(puzzle, request.argument as never));
  } catch (error) {
    // A day that can't be linked fails before anything is asked of it.
    request ??= receive<TaskRequest>();
    fail(describe(locateErrorIn((request.argument as Partial<Job> | undefined)?.input?.text, error)));
  }
}
