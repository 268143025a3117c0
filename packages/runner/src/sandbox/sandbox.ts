/**
 * A child process, in which a Worker runs the plugin. Only a Worker can be given a deep stack, and only
 * a process can be stopped inside a native call, or run out of memory alone.
 */

import type { ChildProcess } from "node:child_process";
import { AocError } from "@aoc-workbench/core/host";
import { HAS_PROCESS_GROUPS, spawnSandbox } from "../bootstrap/spawn.cjs";
import { MAX_PRINTED_CHARACTERS, OUT_OF_MEMORY, TOO_MUCH_OUTPUT } from "./limits.ts";
import { type Failure, type Reply, type Request, replyDecoder } from "./protocol.ts";
import { userFrames } from "./stack.ts";

export interface Listener {
  print(text: string): void;
  note(text: string): void;
  progress(share: number): void;
}

interface Call {
  readonly timeoutSeconds: number | undefined;
  readonly resolve: (value: unknown) => void;
  readonly reject: (error: AocError) => void;
  printed: number;
  timer?: NodeJS.Timeout;
}

/** V8's own last words, which run to pages of native frames. */
const CRASH_REPORT = /\s*(?:<--- Last few GCs --->|FATAL ERROR: |#\s+# Fatal )/;

const running = new Set<Sandbox>();
let spare: ChildProcess | undefined;
let isShuttingDown = false;

/** For a process that is about to exit: stops every sandbox, and leaves their calls unanswered. */
export async function stopAllSandboxes(): Promise<void> {
  isShuttingDown = true;
  spare?.kill("SIGKILL");
  await Promise.all([...running].map((sandbox) => sandbox.stop()));
}

/** Hands over a process from `spawnSandbox`, for the first sandbox that runs the same program. */
export function offerSpare(child: ChildProcess | undefined): void {
  spare = child;
}

function takeSpare(program: string): ChildProcess | undefined {
  const child = spare;
  if (!child?.connected || child.spawnargs.at(-1) !== program) return undefined;
  spare = undefined;
  return child;
}

export class Sandbox {
  readonly #child: ChildProcess;
  readonly #listener: Listener;
  readonly #exited: Promise<void>;
  #call: Call | undefined;
  #crashReport: string | undefined;
  #isStopped = false;

  /** `program` is a bundle that calls `serve`. */
  constructor(program: string, listener: Listener, nodeFlags: readonly string[] = []) {
    this.#listener = listener;
    const child = takeSpare(program) ?? spawnSandbox(program, nodeFlags);
    this.#child = child;
    running.add(this);

    const decode = replyDecoder(
      (text) => this.#print(text),
      (reply) => this.#receive(reply),
    );
    child.stdout?.setEncoding("utf8").on("data", decode);
    child.stderr?.setEncoding("utf8").on("data", (text: string) => this.#printUnlessCrash(text));
    child.on("close", (code, signal) => this.#fail(this.#crash(signal ?? `exit code ${code}`)));
    this.#exited = new Promise((resolve) => {
      child.on("exit", () => {
        // What the solver started could hold the pipes open for ever.
        this.#kill();
        resolve();
      });
      child.on("error", (error) => {
        this.#fail(this.#crash(error.message));
        resolve();
      });
    });
  }

  get isStopped(): boolean {
    return this.#isStopped;
  }

  /** One call at a time. A failure stops the sandbox, since its state can't be trusted any more. */
  call(request: Request, timeoutSeconds?: number): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.#call = { timeoutSeconds, resolve, reject, printed: 0 };
      // If the child is gone, its `close` event says why.
      this.#child.send(request, () => {});
    });
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    this.#endCall()?.reject(new AocError("STOPPED", "Stopped."));
    this.#kill();
    this.#child.stdout?.destroy();
    this.#child.stderr?.destroy();
    await this.#exited;
  }

  #receive(reply: Reply): void {
    const call = this.#call;
    if (reply.kind === "failed") this.#fail(reply.failure);
    else if (call === undefined) return;
    else if (reply.kind === "note") this.#listener.note(reply.text);
    else if (reply.kind === "progress") this.#listener.progress(reply.share);
    else if (reply.kind === "done") this.#endCall()?.resolve(reply.value);
    else if (call.timeoutSeconds !== undefined) {
      const message = `Timed out after ${call.timeoutSeconds} s. Look for an endless loop, or raise --timeout.`;
      call.timer = setTimeout(() => this.#fail({ code: "TIMEOUT", message }), call.timeoutSeconds * 1000);
    }
  }

  #print(text: string): void {
    if (this.#isStopped) return;
    this.#listener.print(text);
    if (this.#call === undefined) return;
    this.#call.printed += text.length;
    if (this.#call.printed > MAX_PRINTED_CHARACTERS) this.#fail(TOO_MUCH_OUTPUT);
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

  #fail({ code, message, stack }: Failure): void {
    const call = this.#endCall();
    if (call === undefined && this.#isStopped) return;
    void this.stop().then(() => call?.reject(new AocError(code, [message, ...userFrames(stack)].join("\n"))));
  }

  #endCall(): Call | undefined {
    const call = this.#call;
    this.#call = undefined;
    clearTimeout(call?.timer);
    return isShuttingDown ? undefined : call;
  }

  #kill(): void {
    const { pid } = this.#child;
    if (!running.delete(this) || pid === undefined) return;
    try {
      process.kill(HAS_PROCESS_GROUPS ? -pid : pid, "SIGKILL");
    } catch {
      // It has ended by itself.
    }
  }
}
