/** The life of a sandbox process: load the day, tell of it if asked, do one task, and end. */

import { createRequire } from "node:module";
import { placedIn, systemCode } from "@aoc-workbench/core/host";
import { STACK_MB } from "../../bootstrap/spawn.cjs";
import { OUT_OF_MEMORY } from "../out-of-memory.ts";
import type { Failure, Reply, World } from "../protocol.ts";
import { finish, receive, send } from "./channel.ts";
import { AS_CHILD } from "./children.ts";
import { openInspector } from "./debugger.ts";
import { describe } from "./failure.ts";
import { tellOfFiles } from "./file-use.ts";
import { afterLastWrites } from "./last-writes.ts";
import { type Loaded, loadPuzzle } from "./load.ts";
import { Loader } from "./loader.ts";
import { nanoseconds, type Outline } from "./solver-tasks.ts";
import { shareTerminal } from "./terminal.ts";

/** What a sandbox can be asked to do with a puzzle. Results travel as JSON. */
export type Tasks = Readonly<Record<string, (puzzle: Loaded, argument: never) => unknown>>;

const exit = process.exit.bind(process);
/** The reply that is kept back while the solver's last files are written. */
let done: Reply | undefined;

/** The whole of a sandbox program. */
export function serve(tasks: Tasks): void {
  process.setSourceMapsEnabled(true);
  const [, program, role, world, file] = process.argv;
  if (role === AS_CHILD) {
    process.argv.splice(2, 3);
    void enter(JSON.parse(world!)).runAsMain(file!);
  } else if (role === "--in-worker" && process.getBuiltinModule("node:worker_threads").isMainThread)
    moveToWorker(program!);
  else void work(tasks);
}

function enter(world: World): Loader {
  if (world.tellsFiles) tellOfFiles();
  return new Loader(world);
}

/** Only a Worker can be given a deep stack from JavaScript. */
function moveToWorker(program: string): void {
  const { Worker } = process.getBuiltinModule("node:worker_threads");
  const options = { argv: ["--in-worker"], resourceLimits: { stackSizeMb: STACK_MB } };
  new Worker(program, options).on("error", (error) =>
    fail(systemCode(error) === "ERR_WORKER_OUT_OF_MEMORY" ? OUT_OF_MEMORY : describe(error)),
  );
}

async function work(tasks: Tasks): Promise<void> {
  shareTerminal();
  Error.stackTraceLimit = 40;
  handleEarlyEnds();
  createRequire(import.meta.filename)("./warm-up.mjs");
  let request = receive();
  try {
    const { world } = request;
    if (world.cwd !== process.cwd()) process.chdir(world.cwd);
    const loader = enter(world);
    if (world.inspect) openInspector(world.inspect, loader.compiledUrl(loader.entry));
    send({ kind: "started" });
    const startedAt = nanoseconds();
    const endScript = (code: number): void => {
      if (code !== 0) fail({ code: "SOLVER_EXITED", message: `Ended with exit code ${code}.` });
      const outline: Outline = {
        params: {},
        parts: [],
        examples: [],
        scriptMs: Number(nanoseconds() - startedAt) / 1e6,
      };
      finish({ kind: "done", value: outline });
    };
    if (world.accepts === "script" && !loader.mayExport) runAsScript(endScript);
    const puzzle = await loadPuzzle(loader, world.accepts);
    if (puzzle === undefined) return runAsScript(endScript);
    while (request.task === "outline") {
      send({ kind: "done", value: tasks.outline!(puzzle, undefined as never) });
      request = receive();
      send({ kind: "started" });
    }
    const reply: Reply = {
      kind: "done",
      value: await tasks[request.task]!(puzzle, request.argument as never),
    };
    done = reply;
    afterLastWrites(() => {
      // After the solver's own listeners.
      process.on("exit", () => finish(reply));
      isLeaving = true;
      exit(0);
    });
  } catch (error) {
    fail(describe(placedIn((request.argument as { text?: string } | undefined)?.text, error)));
  }
}

let isLeaving = false;

/** A script is done when Node would end, after its own `exit` listeners. */
function runAsScript(end: (code: number) => void): void {
  if (isLeaving) return;
  isLeaving = true;
  const emit = process.emit.bind(process) as (...given: unknown[]) => boolean;
  process.emit = ((...given: unknown[]) => {
    const heard = emit(...given);
    if (given[0] === "exit") end(Number(process.exitCode ?? 0));
    return heard;
  }) as typeof process.emit;
}

function handleEarlyEnds(): void {
  process.on("uncaughtException", (error) => {
    if (process.listenerCount("uncaughtException") === 1) fail(describe(error));
  });
  process.on("unhandledRejection", (reason) => {
    if (process.listenerCount("unhandledRejection") === 1) fail(describe(reason));
  });
  process.on("beforeExit", () => {
    if (!done && !isLeaving)
      fail({
        code: "SOLVER_STALLED",
        message: "Waits for a promise that can never settle. Resolve or reject it.",
      });
  });
  process.on("exit", (code) => {
    if (!isLeaving)
      fail({ code: "SOLVER_EXITED", message: `Called process.exit(${code}). Return the answer, or throw.` });
  });
}

function fail(failure: Failure): never {
  if (done === undefined) finish({ kind: "failed", failure });
  send({ kind: "note", text: `After its answer: ${failure.message}` });
  finish(done);
}
