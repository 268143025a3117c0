/** One process, on whose main thread one run of a day takes place. Only a process has a wholly fresh world. */

import type { ChildProcess } from "node:child_process";
import { existsSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Duplex } from "node:stream";
import { HAS_PROCESS_GROUPS, type Launch, type Process } from "../bootstrap/spawn.cjs";
import { watchMemory } from "./memory-watch.ts";
import { OUT_OF_MEMORY } from "./out-of-memory.ts";
import { endGroup, endWatchdog, guardGroup } from "./process-groups.ts";
import {
  CHANNEL,
  type Failure,
  type Reply,
  type SolverEvent,
  type TaskRequest,
  type World,
} from "./protocol.ts";
import { stty } from "./stty.ts";

export type Outcome = Exclude<Reply, SolverEvent>;

/** What all the runs of one host share. */
export type SharedWorld = Omit<World, "scratch">;

export interface Listener {
  event(event: SolverEvent): void;
  /** Text that came through a pipe. */
  print(text: string): void;
}

/** V8's own last words, which run to pages of native frames. */
const CRASH_REPORT = /\s*(?:<--- Last few GCs --->|FATAL ERROR: |#\s+# Fatal )/;
/** A process that has left the solver's group could hold the pipes open for ever. */
const LONGEST_DRAIN_MS = 200;

/** A process that has run no longer holds too little memory for its end to slow the next run. */
const QUICK_CALL_MS = 50;

const open = new Set<Sandbox>();
let isShuttingDown = false;

/** For a process that is about to exit: stops every sandbox, and leaves their calls unanswered. */
export async function stopAllSandboxes(): Promise<void> {
  isShuttingDown = true;
  await Promise.all([...[...open].map((sandbox) => sandbox.stop()), endWatchdog()]);
}

/** Whatever would start new work waits here, for ever once the process is about to exit. */
export async function unlessShuttingDown(): Promise<void> {
  if (isShuttingDown) await new Promise(() => {});
}

export class Sandbox {
  readonly launch: Launch;
  /** Missing while it is blank. */
  world: SharedWorld | undefined;
  readonly #child: ChildProcess;
  readonly #channel: Duplex | undefined;
  /** Settles with how the process ended, once all its output is passed on. */
  readonly #closed: Promise<string>;
  #receive: (reply: Reply) => void = () => {};
  #print: Listener["print"] = () => {};
  #crashReport: string | undefined;
  #terminalMode: string | undefined;
  #scratch: string | undefined;
  #isBusy = false;
  #isEnded = false;

  constructor({ launch, child }: Process) {
    this.launch = launch;
    this.#child = child;
    open.add(this);

    let held = "";
    this.#channel = child.stdio?.[CHANNEL] as Duplex | undefined;
    this.#channel
      ?.setEncoding("utf8")
      .on("error", () => {})
      .on("data", (piece: string) => {
        const lines = piece.split("\n");
        lines[0] = held + lines[0];
        held = lines.pop()!;
        for (const line of lines) this.#receive(JSON.parse(line));
      });
    child.stdout?.setEncoding("utf8").on("data", (text: string) => this.#print(text));
    child.stderr?.setEncoding("utf8").on("data", (text: string) => this.#printUnlessCrash(text));

    this.#closed = new Promise<string>((resolve) => {
      child.on("error", ({ message }) => resolve(message));
      child.on("exit", (code, signal) => {
        this.#isBusy = false;
        this.#end();
        const close = (): void => resolve(signal ?? `exit code ${code}`);
        child.on("close", close);
        // The pipes are read once more before an immediate runs.
        setTimeout(() => setImmediate(close), LONGEST_DRAIN_MS).unref();
      });
    }).finally(() => {
      open.delete(this);
      for (const pipe of child.stdio ?? []) pipe?.destroy();
      if (this.#terminalMode) stty(this.#terminalMode);
      // Few runs leave a scratch folder, and the first `rmSync` loads a module.
      if (this.#scratch && existsSync(this.#scratch))
        rmSync(this.#scratch, { recursive: true, force: true, maxRetries: 3 });
    });
  }

  get isAlive(): boolean {
    return this.#child.pid !== undefined && !this.#isEnded;
  }

  /** Comes before any call. */
  enter(world: SharedWorld): void {
    this.world = world;
    // Beside the snapshot, where the cache clears away what a killed runner has left.
    this.#scratch = join(dirname(world.snapshot), `scratch-${this.#child.pid}`);
    this.#channel?.write(`${JSON.stringify({ ...world, scratch: this.#scratch })}\n`);
  }

  /** Afterwards the process is gone, unless the outcome says that it waits. */
  async call(request: TaskRequest, listener: Listener, timeoutSeconds: number | undefined): Promise<Outcome> {
    const begun = Date.now();
    const outcome = await this.#outcomeOf(request, listener, timeoutSeconds);
    const isDone = outcome.kind === "done";
    const isQuick =
      isDone && Date.now() - begun < QUICK_CALL_MS && !this.#terminalMode && !this.world?.inspect;
    if (!isDone || !outcome.waits) await (isQuick ? this.#dismiss() : this.stop());
    await unlessShuttingDown();
    return outcome;
  }

  async stop(): Promise<void> {
    this.#end();
    await this.#closed;
  }

  async #outcomeOf(
    request: TaskRequest,
    listener: Listener,
    timeoutSeconds: number | undefined,
  ): Promise<Outcome> {
    const child = this.#child;
    const passOnResize = (): boolean => child.kill("SIGWINCH");
    if (HAS_PROCESS_GROUPS && process.stderr.isTTY && !this.launch.capturesOutput)
      process.on("SIGWINCH", passOnResize);
    let timer: NodeJS.Timeout | undefined;
    let stopWatching = (): void => {};
    const outcome = await new Promise<Outcome>((resolve) => {
      const fail = (failure: Failure): void => resolve({ kind: "failed", failure });
      const message = `Timed out after ${timeoutSeconds} s. Look for an endless loop, or raise --timeout.`;
      let [leftMs, startedAt] = [1000 * (timeoutSeconds ?? 0), 0];
      this.#print = listener.print;
      this.#receive = (reply) => {
        if (reply.kind === "done" || reply.kind === "failed") {
          this.#isBusy = false;
          resolve(reply);
        } else if (reply.kind === "raw") this.#terminalMode ??= reply.modeBefore;
        else if (reply.kind === "paused") {
          clearTimeout(timer);
          leftMs -= Date.now() - startedAt;
        } else if (reply.kind !== "started") listener.event(reply);
        else if (timeoutSeconds !== undefined) {
          startedAt = Date.now();
          timer = setTimeout(() => fail({ code: "TIMEOUT", message }), Math.max(leftMs, 0));
        }
      };
      void this.#closed.then((cause) => fail(this.#crash(cause)));
      if (!this.isAlive) return;
      this.#isBusy = true;
      stopWatching = watchMemory(child.pid!, () => fail(OUT_OF_MEMORY));
      this.#channel?.write(`${JSON.stringify(request)}\n`);
      guardGroup(child.pid!);
    });
    this.#receive = () => {};
    clearTimeout(timer);
    stopWatching();
    process.off("SIGWINCH", passOnResize);
    return outcome;
  }

  /** As `stop`, without waiting for the system to take the process down. What it printed is in the pipes already. */
  async #dismiss(): Promise<void> {
    this.#end();
    for (let turn = 0; turn < 2; turn++) await new Promise(setImmediate);
  }

  #end(): void {
    if (this.isAlive) endGroup(this.#child.pid!, this.#isBusy);
    this.#isEnded = true;
  }

  #printUnlessCrash(text: string): void {
    const start = this.#crashReport === undefined ? text.search(CRASH_REPORT) : 0;
    if (start !== 0) this.#print(start < 0 ? text : text.slice(0, start));
    if (start >= 0) this.#crashReport = ((this.#crashReport ?? "") + text.slice(start)).slice(0, 10_000);
  }

  #crash(cause: string): Failure {
    if (/out of memory|invalid size|invalid (?:array|table)/i.test(this.#crashReport ?? ""))
      return OUT_OF_MEMORY;
    const hint = cause === "SIGKILL" ? " The system may have run out of memory." : "";
    return { code: "SOLVER_CRASHED", message: `Its process crashed (${cause}).${hint}` };
  }
}
