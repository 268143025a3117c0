/** The life of a sandbox process: load the day, tell of it if asked, do one task, and end. */

import { placedIn, systemCode } from "@aoc-workbench/core/host";
import { STACK_MB } from "../../bootstrap/spawn.cjs";
import { OUT_OF_MEMORY } from "../out-of-memory.ts";
import type { TaskRequest, World } from "../protocol.ts";
import { receive, send } from "./channel.ts";
import { AS_CHILD } from "./children.ts";
import { openInspector } from "./debugger.ts";
import { endAsScript, endWith, fail, handleEarlyEnds } from "./endings.ts";
import { describe } from "./failure.ts";
import { tellOfFiles } from "./file-use.ts";
import { type Loaded, loadPuzzle } from "./load.ts";
import { Loader } from "./loader.ts";
import { nanoseconds, type Outline } from "./solver-tasks.ts";
import { imitateTerminal, shareTerminal } from "./terminal.ts";

/** What a sandbox can be asked to do with a puzzle. Results travel as JSON. */
export type Tasks = Readonly<Record<string, (puzzle: Loaded, argument: never) => unknown>>;

/** The whole of a sandbox program. */
export function serve(tasks: Tasks): void {
  const [, program, role, world, file] = process.argv;
  if (role === AS_CHILD) {
    process.argv.splice(2, 3);
    void enter(JSON.parse(world!)).runAsMain(file!);
  } else if (role === "--in-worker" && process.getBuiltinModule("node:worker_threads").isMainThread)
    moveToWorker(program!);
  else void work(tasks);
}

function enter(world: World, onStart?: () => void): Loader {
  if (world.tellsFiles) tellOfFiles();
  return new Loader(world, onStart);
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
  const world = receive<World>();
  if (world.window) imitateTerminal(world.window);
  let request!: TaskRequest;
  let startedAt = 0n;
  const outlineScript = (): Outline => ({
    params: {},
    parts: [],
    examples: [],
    scriptMs: Number(nanoseconds() - startedAt) / 1e6,
  });

  try {
    if (world.cwd !== process.cwd()) process.chdir(world.cwd);
    const loader = enter(world, () => {
      request = receive();
      if (world.inspect) openInspector(world.inspect, loader.compiledUrl(loader.entry));
      send({ kind: "started" });
      startedAt = nanoseconds();
    });
    if (world.accepts === "script" && !loader.mayExport) endAsScript(outlineScript);
    const puzzle = await loadPuzzle(loader, world.accepts);
    if (puzzle === undefined) return endAsScript(outlineScript);

    while (request.task === "outline") {
      send({ kind: "done", value: tasks.outline!(puzzle, undefined as never) });
      request = receive();
      send({ kind: "started" });
    }
    endWith(await tasks[request.task]!(puzzle, request.argument as never));
  } catch (error) {
    // A day that can't be linked fails before anything is asked of it.
    request ??= receive();
    fail(describe(placedIn((request.argument as { text?: string } | undefined)?.text, error)));
  }
}
