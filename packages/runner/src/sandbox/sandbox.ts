/** A sandbox is a process that does one run on its main thread. Only a new process has wholly fresh state. */

import type { ChildProcess } from "node:child_process";
import { existsSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Duplex } from "node:stream";
import { HAS_PROCESS_GROUPS, type LaunchOptions, type Process } from "../bootstrap/spawn.cjs";
import { watchMemory } from "./memory-watch.ts";
import { killGroup, stopWatchdog, watchGroup } from "./process-groups.ts";
import {
  CHANNEL_FD,
  type Failure,
  OUT_OF_MEMORY,
  type Reply,
  type SandboxConfig,
  type SolverEvent,
  type TaskRequest,
} from "./protocol.ts";
import { stty } from "./stty.ts";

export type Outcome = Exclude<Reply, SolverEvent>;

/** The part of the config that all the runs of one host share. */
export type SharedConfig = Omit<SandboxConfig, "scratchFolder">;

interface RunOptions {
  onEvent(event: SolverEvent): void;
  /** Receives the process's output where that is piped. */
  onOutput(text: string): void;
  readonly timeoutSeconds: number | undefined;
}

/** Matches the start of V8's crash report, which runs to pages of native frames. */
const CRASH_REPORT = /\s*(?:<--- Last few GCs --->|FATAL ERROR: |#\s+# Fatal )/;
/** A process that has left the solver's group could hold the pipes open for ever. */
const MAX_DRAIN_MS = 200;
/** A solver's printing waits while this much of the runner's standard error is unread, as behind a pager. */
const MAX_UNREAD_LENGTH = 1_000_000;

/** After a call this short, a process holds too little memory for its exit to slow the next run. */
const QUICK_CALL_MS = 50;

const liveSandboxes = new Set<Sandbox>();
let isShuttingDown = false;

/** Stops every sandbox before the runner exits. Their pending calls never settle. */
export async function stopAllSandboxes(): Promise<void> {
  isShuttingDown = true;
  await Promise.all([...[...liveSandboxes].map((sandbox) => sandbox.stop()), stopWatchdog()]);
}

/** Never settles once `stopAllSandboxes` has been called, so that no new work starts. */
export async function hangIfShuttingDown(): Promise<void> {
  if (isShuttingDown) await new Promise(() => {});
}

export class Sandbox {
  readonly launch: LaunchOptions;
  config: SharedConfig | undefined;
  readonly #child: ChildProcess;
  readonly #channel: Duplex | undefined;
  /** Resolves to how the process ended, once all its output has been forwarded. */
  readonly #closed: Promise<string>;
  #onReply: (reply: Reply) => void = () => {};
  #onOutput: (text: string) => void = () => {};
  #crashReport: string | undefined;
  #terminalMode: string | undefined;
  #scratchFolder: string | undefined;
  #isBusy = false;
  #isKilled = false;

  constructor({ launch, child }: Process) {
    this.launch = launch;
    this.#child = child;
    liveSandboxes.add(this);

    let partialLine = "";
    this.#channel = child.stdio?.[CHANNEL_FD] as Duplex | undefined;
    this.#channel
      ?.setEncoding("utf8")
      .on("error", () => {})
      .on("data", (chunk: string) => {
        const lines = chunk.split("\n");
        lines[0] = partialLine + lines[0];
        partialLine = lines.pop()!;
        for (const line of lines) this.#onReply(JSON.parse(line));
      });
    child.stdout?.setEncoding("utf8").on("data", (text: string) => this.#onStdout(text));
    child.stderr?.setEncoding("utf8").on("data", (text: string) => this.#onStderr(text));

    this.#closed = new Promise<string>((resolve) => {
      child.on("error", ({ message }) => resolve(message));
      child.on("exit", (code, signal) => {
        this.#isBusy = false;
        this.#kill();
        const close = (): void => resolve(signal ?? `exit code ${code}`);
        child.on("close", close);
        // The pipes are read once more before an immediate runs.
        setTimeout(() => setImmediate(close), MAX_DRAIN_MS).unref();
      });
    }).finally(() => {
      liveSandboxes.delete(this);
      for (const pipe of child.stdio ?? []) pipe?.destroy();
      if (this.#terminalMode) stty(this.#terminalMode);
      // Few runs leave a scratch folder, and the first `rmSync` loads a module.
      if (this.#scratchFolder && existsSync(this.#scratchFolder))
        rmSync(this.#scratchFolder, { recursive: true, force: true, maxRetries: 3 });
    });
  }

  get isAlive(): boolean {
    return this.#child.pid !== undefined && !this.#isKilled;
  }

  /** Tells the process what to load. This must precede any call. */
  configure(config: SharedConfig): void {
    this.config = config;
    // The folder is beside the snapshot, where the cache deletes what a killed runner leaves behind.
    this.#scratchFolder = join(dirname(config.snapshot), `scratch-${this.#child.pid}`);
    this.#channel?.write(`${JSON.stringify({ ...config, scratchFolder: this.#scratchFolder })}\n`);
  }

  /** Runs a task, and then stops the process unless the outcome has `staysAlive`. */
  async call(request: TaskRequest, options: RunOptions): Promise<Outcome> {
    const startedAt = Date.now();
    const outcome = await this.#awaitOutcome(request, options);
    const isDone = outcome.kind === "done";
    const isQuick =
      isDone &&
      Date.now() - startedAt < QUICK_CALL_MS &&
      !this.#terminalMode &&
      !this.config?.inspect;
    if (!isDone || !outcome.staysAlive) await (isQuick ? this.#stopWithoutWaiting() : this.stop());
    await hangIfShuttingDown();
    return outcome;
  }

  async stop(): Promise<void> {
    this.#kill();
    await this.#closed;
  }

  async #awaitOutcome(
    request: TaskRequest,
    { onEvent, onOutput, timeoutSeconds }: RunOptions,
  ): Promise<Outcome> {
    const child = this.#child;
    const forwardResize = (): boolean => child.kill("SIGWINCH");
    if (HAS_PROCESS_GROUPS && process.stderr.isTTY && !this.launch.capturesOutput)
      process.on("SIGWINCH", forwardResize);
    let timer: NodeJS.Timeout | undefined;
    let stopWatching = (): void => {};
    const outcome = await new Promise<Outcome>((resolve) => {
      const fail = (failure: Failure): void => resolve({ kind: "failed", failure });
      const message = `Timed out after ${timeoutSeconds} s. Look for an endless loop, or raise --timeout.`;
      let [remainingMs, startedAt] = [1000 * (timeoutSeconds ?? 0), 0];
      this.#onOutput = onOutput;
      this.#onReply = (reply) => {
        if (reply.kind === "done" || reply.kind === "failed") {
          this.#isBusy = false;
          resolve(reply);
        } else if (reply.kind === "raw") this.#terminalMode ??= reply.previousMode;
        else if (reply.kind === "paused") {
          clearTimeout(timer);
          remainingMs -= Date.now() - startedAt;
        } else if (reply.kind !== "started") onEvent(reply);
        else if (timeoutSeconds !== undefined) {
          startedAt = Date.now();
          timer = setTimeout(() => fail({ code: "TIMEOUT", message }), Math.max(remainingMs, 0));
        }
      };
      void this.#closed.then((cause) => fail(this.#crashFailure(cause)));
      if (!this.isAlive) return;
      this.#isBusy = true;
      stopWatching = watchMemory(child.pid!, () => fail(OUT_OF_MEMORY));
      this.#channel?.write(`${JSON.stringify(request)}\n`);
      watchGroup(child.pid!);
    });
    this.#onReply = () => {};
    // The solver's last output would be lost if `#onStdout` left its pipe paused.
    child.stdout?.resume();
    clearTimeout(timer);
    stopWatching();
    process.off("SIGWINCH", forwardResize);
    return outcome;
  }

  /** Kills the process without waiting for its exit. Two turns of the event loop read the output left in its pipes. */
  async #stopWithoutWaiting(): Promise<void> {
    this.#kill();
    for (let turn = 0; turn < 2; turn++) await new Promise(setImmediate);
  }

  #kill(): void {
    if (this.isAlive) killGroup(this.#child.pid!, this.#isBusy);
    this.#isKilled = true;
  }

  #onStdout(text: string): void {
    this.#onOutput(text);
    if (!this.#isBusy || process.stderr.writableLength < MAX_UNREAD_LENGTH) return;
    const stdout = this.#child.stdout!.pause();
    // An empty write calls back once the earlier writes are done or have failed. `drain` would miss a failure.
    process.stderr.write("", () => stdout.resume());
  }

  #onStderr(text: string): void {
    const start = this.#crashReport === undefined ? text.search(CRASH_REPORT) : 0;
    if (start !== 0) this.#onOutput(start < 0 ? text : text.slice(0, start));
    if (start >= 0)
      this.#crashReport = ((this.#crashReport ?? "") + text.slice(start)).slice(0, 10_000);
  }

  #crashFailure(cause: string): Failure {
    if (/out of memory|invalid size|invalid (?:array|table)/i.test(this.#crashReport ?? ""))
      return OUT_OF_MEMORY;
    const hint = cause === "SIGKILL" ? " The system may have run out of memory." : "";
    return { code: "SOLVER_CRASHED", message: `Its process crashed (${cause}).${hint}` };
  }
}
