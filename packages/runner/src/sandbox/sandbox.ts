/**
 * A sandbox is a child process that does one run, since only a new process has wholly fresh state.
 * This is the runner's side of it: it sends a config and a request, and waits for the outcome.
 * The child's side is in `inside/`.
 */

import type { ChildProcess } from "node:child_process";
import { existsSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Duplex, Readable } from "node:stream";
import {
  HAS_PROCESS_GROUPS,
  type LaunchOptions,
  type SandboxProcess,
} from "../bootstrap/spawn.cjs";
import { CrashReport } from "./crash-report.ts";
import { watchMemory } from "./memory-watch.ts";
import { killGroup, stopWatchdog, watchGroup } from "./process-groups.ts";
import {
  CHANNEL_FD,
  type Failure,
  OUT_OF_MEMORY,
  type Outcome,
  type Reply,
  type SandboxConfig,
  type SolverEvent,
  type TaskRequest,
  timeoutFailure,
} from "./protocol.ts";
import { stty } from "./stty.ts";
import { Timeout } from "./timeout.ts";

/** The part of the config that all the runs of one host share. */
export type SharedConfig = Omit<SandboxConfig, "scratchFolder">;

interface CallOptions {
  onEvent(event: SolverEvent): void;
  /** Receives the process's output where that is piped. */
  onOutput(text: string): void;
  readonly timeoutSeconds: number | undefined;
}

/** The call that is under way. */
interface Call {
  readonly timeout: Timeout;
  onEvent(event: SolverEvent): void;
  settle(outcome: Outcome): void;
}

/** A process that has left the solver's group could hold the pipes open for ever. */
const MAX_DRAIN_MS = 200;
/** A solver's printing waits while this much of the runner's stderr is unread, as by a pager. */
const MAX_UNREAD_LENGTH = 1_000_000;
/** After a call this short, a process holds too little memory for its exit to slow the next run. */
const QUICK_CALL_MS = 50;

const liveSandboxes = new Set<Sandbox>();
let isShuttingDown = false;

/** Stops every sandbox before the runner exits. Their pending calls never settle. */
export async function stopAllSandboxes(): Promise<void> {
  isShuttingDown = true;
  const stops = [...liveSandboxes].map((sandbox) => sandbox.stop());
  await Promise.all([...stops, stopWatchdog()]);
}

/** Never settles once `stopAllSandboxes` has been called, so that no new work starts. */
export async function hangIfShuttingDown(): Promise<void> {
  if (isShuttingDown) await new Promise(() => {});
}

export class Sandbox {
  readonly launch: LaunchOptions;
  config: SharedConfig | undefined;
  readonly #child: ChildProcess;
  /** The pipe for requests and replies. It is missing if the process could not be spawned. */
  readonly #channel: Duplex | undefined;
  /** Resolves to how the process ended, once its output is forwarded and all is cleaned up. */
  readonly #closed: Promise<string>;
  readonly #crashReport = new CrashReport();
  #call: Call | undefined;
  /** This outlives its call, because the last output may arrive after the outcome. */
  #onOutput: (text: string) => void = () => {};
  /** The terminal's settings to restore, if the solver has put it in raw mode. */
  #terminalMode: string | undefined;
  #scratchFolder: string | undefined;
  /** Whether the process has a request that it has not answered. */
  #isBusy = false;
  #isKilled = false;

  constructor({ launch, child }: SandboxProcess) {
    this.launch = launch;
    this.#child = child;
    this.#channel = child.stdio?.[CHANNEL_FD] as Duplex | undefined;
    liveSandboxes.add(this);

    if (this.#channel) {
      // A broken channel means that the process has ended, which `#closed` reports.
      this.#channel.on("error", () => {});
      onEachLine(this.#channel, (line) => this.#onReply(JSON.parse(line)));
    }
    child.stdout?.setEncoding("utf8").on("data", (text: string) => this.#onStdout(text));
    child.stderr?.setEncoding("utf8").on("data", (text: string) => this.#onStderr(text));
    this.#closed = this.#waitForClose().finally(() => this.#cleanUp());
  }

  get isAlive(): boolean {
    return this.#child.pid !== undefined && !this.#isKilled;
  }

  /** Tells the process what to load. This must precede any call. */
  configure(config: SharedConfig): void {
    this.config = config;
    // The folder is in the cache, which deletes what a killed runner leaves behind.
    this.#scratchFolder = join(dirname(config.snapshot), `scratch-${this.#child.pid}`);
    this.#send({ ...config, scratchFolder: this.#scratchFolder });
  }

  /** Runs a task, and then stops the process unless the outcome has `staysAlive`. */
  async call(request: TaskRequest, options: CallOptions): Promise<Outcome> {
    const startedAt = Date.now();
    const outcome = await this.#waitForOutcome(request, options);
    if (outcome.kind === "failed") await this.stop();
    else if (!outcome.staysAlive) await this.#stopAfterSuccess(Date.now() - startedAt);
    await hangIfShuttingDown();
    return outcome;
  }

  async stop(): Promise<void> {
    this.#kill();
    await this.#closed;
  }

  #send(message: SandboxConfig | TaskRequest): void {
    this.#channel?.write(`${JSON.stringify(message)}\n`);
  }

  /** The outcome is the process's reply, unless it first crashes or runs out of time or memory. */
  async #waitForOutcome(
    request: TaskRequest,
    { onEvent, onOutput, timeoutSeconds }: CallOptions,
  ): Promise<Outcome> {
    this.#onOutput = onOutput;
    if (!this.isAlive) {
      return { kind: "failed", failure: this.#crashReport.toFailure(await this.#closed) };
    }

    const pid = this.#child.pid!;
    const fail = (failure: Failure): void => this.#call?.settle({ kind: "failed", failure });
    const timeout = new Timeout(timeoutSeconds, () => fail(timeoutFailure(timeoutSeconds!)));
    const stopWatchingMemory = watchMemory(pid, () => fail(OUT_OF_MEMORY));
    const stopForwardingResizes = this.#forwardResizes();
    void this.#closed.then((ending) => fail(this.#crashReport.toFailure(ending)));

    const outcome = await new Promise<Outcome>((settle) => {
      this.#call = { timeout, onEvent, settle };
      this.#isBusy = true;
      this.#send(request);
      watchGroup(pid);
    });

    this.#call = undefined;
    timeout.pause();
    stopWatchingMemory();
    stopForwardingResizes();
    // The solver's last output would be lost if `#onStdout` left its pipe paused.
    this.#child.stdout?.resume();
    return outcome;
  }

  #onReply(reply: Reply): void {
    const call = this.#call;
    if (call === undefined) return;
    switch (reply.kind) {
      case "done":
      case "failed":
        this.#isBusy = false;
        call.settle(reply);
        break;
      case "started":
        call.timeout.resume();
        break;
      case "paused":
        call.timeout.pause();
        break;
      case "raw-mode":
        this.#terminalMode ??= reply.previousMode;
        break;
      default:
        call.onEvent(reply);
    }
  }

  #onStdout(text: string): void {
    this.#onOutput(text);
    if (!this.#isBusy || process.stderr.writableLength < MAX_UNREAD_LENGTH) return;
    const stdout = this.#child.stdout!;
    stdout.pause();
    // An empty write calls back when the earlier ones end or fail. `drain` would miss a failure.
    process.stderr.write("", () => stdout.resume());
  }

  #onStderr(text: string): void {
    const output = this.#crashReport.filter(text);
    if (output !== "") this.#onOutput(output);
  }

  /** A process in a group of its own isn't told of a resize. Returns a function that stops this. */
  #forwardResizes(): () => void {
    const forward = (): boolean => this.#child.kill("SIGWINCH");
    const sharesTerminal = process.stderr.isTTY && !this.launch.capturesOutput;
    if (HAS_PROCESS_GROUPS && sharesTerminal) process.on("SIGWINCH", forward);
    return () => process.off("SIGWINCH", forward);
  }

  /** Waits for the exit only if the process may hold much memory, the terminal or a debug port. */
  async #stopAfterSuccess(callMs: number): Promise<void> {
    if (callMs >= QUICK_CALL_MS || this.#terminalMode || this.config?.inspect) return this.stop();
    this.#kill();
    // Two turns of the event loop read the output that is left in the pipes.
    await new Promise(setImmediate);
    await new Promise(setImmediate);
  }

  #kill(): void {
    if (this.isAlive) killGroup(this.#child.pid!, { isBusy: this.#isBusy });
    this.#isKilled = true;
  }

  #waitForClose(): Promise<string> {
    return new Promise((resolve) => {
      this.#child.on("error", ({ message }) => resolve(message));
      this.#child.on("exit", (code, signal) => {
        this.#isBusy = false;
        // This ends any process that the solver has left running.
        this.#kill();
        const close = (): void => resolve(signal ?? `exit code ${code}`);
        this.#child.on("close", close);
        // `close` may never come. `setImmediate` lets the pipes be read once more before giving up.
        setTimeout(() => setImmediate(close), MAX_DRAIN_MS).unref();
      });
    });
  }

  #cleanUp(): void {
    liveSandboxes.delete(this);
    for (const pipe of this.#child.stdio ?? []) pipe?.destroy();
    if (this.#terminalMode) stty(this.#terminalMode);
    // Few runs leave a scratch folder, and the first `rmSync` loads a module.
    if (this.#scratchFolder && existsSync(this.#scratchFolder)) {
      rmSync(this.#scratchFolder, { recursive: true, force: true, maxRetries: 3 });
    }
  }
}

/** `node:readline` would do this too, but loading it would slow every start. */
function onEachLine(stream: Readable, onLine: (line: string) => void): void {
  let partialLine = "";
  stream.setEncoding("utf8").on("data", (chunk: string) => {
    const lines = chunk.split("\n");
    lines[0] = partialLine + lines[0];
    partialLine = lines.pop()!;
    for (const line of lines) onLine(line);
  });
}
