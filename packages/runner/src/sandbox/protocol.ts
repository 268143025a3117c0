/**
 * The messages between the runner and a sandbox. They are lines of JSON on a pipe of their own.
 *
 * The runner sends one `SandboxConfig`, and then a `TaskRequest`. The sandbox sends any number of
 * events, and then an `Outcome`.
 */
import type { ErrorCode } from "@aoc-workbench/core/host";

export const CHANNEL_FD = 3;

export interface InspectOptions {
  readonly host: string;
  readonly port: number;
  /** Waits for a debugger, and stops at the day's first line. */
  readonly breaks: boolean;
}

export interface FileSettings {
  /** The arguments that the file finds in `process.argv`. */
  readonly args: readonly string[];
  /** Drops the input's final line ends, as is always done for `definePuzzle`. */
  readonly trimsInput: boolean;
}

/** The first message to a sandbox, which lets it compile the day while it waits for a task. */
export interface SandboxConfig {
  /** The snapshot's folder. */
  readonly snapshot: string;
  /** The folder for files that are compiled on demand. It is removed when the process ends. */
  readonly scratchFolder: string;
  readonly cwd: string;
  /** These are given for a user's own file, which may export plain functions, or be a script. */
  readonly file: FileSettings | undefined;
  /** Reports the files that the solver reads and writes. */
  readonly reportsFiles: boolean;
  readonly inspect: InspectOptions | undefined;
  /** The size of the terminal on which captured output will be shown. */
  readonly window: readonly [columns: number, rows: number] | undefined;
}

export interface TaskRequest {
  /** `outline`, `script`, or one of the tasks that the sandbox's program serves. */
  readonly task: string;
  readonly argument?: unknown;
  /** The name of a profiler to start before the day loads, so that it covers top-level code. */
  readonly profiler?: string | undefined;
}

export interface ScriptResult {
  readonly kind: "ran";
  readonly ms: number;
  /** The names of the functions that the script exports. */
  readonly functions: readonly string[];
  /** Says how to give the file parts. */
  readonly advice: string;
  /** What the request's profiler has measured. */
  readonly profile?: unknown;
}

export type ScriptOutcome = ScriptResult | { readonly kind: "has-parts" };

export interface Failure {
  readonly code: ErrorCode;
  readonly message: string;
  readonly stack?: string | undefined;
  /** Whether the stack overflowed because the system kept it small. */
  readonly hasSmallStack?: boolean;
  /** Whether a file without `definePuzzle` failed on a text that ends in a line end. */
  readonly mayWantTrim?: boolean;
  /** The last files that the solver tried to read. A missing one may be the cause. */
  readonly recentPaths?: readonly string[];
}

export const OUT_OF_MEMORY: Failure = {
  code: "OUT_OF_MEMORY",
  message:
    "Ran out of memory. " +
    "Look for something that grows without end, or raise the limit with AOC_MEMORY_MB.",
};

export function timeoutFailure(seconds: number): Failure {
  const message = `Timed out after ${seconds} s. Look for an endless loop, or raise --timeout.`;
  return { code: "TIMEOUT", message };
}

export type Reply = ControlEvent | SolverEvent | Outcome;

/** The events that `Sandbox` handles by itself. */
type ControlEvent =
  /** The timeout runs from `started`, and is suspended from `paused` to the next `started`. */
  | { readonly kind: "started" }
  | { readonly kind: "paused" }
  /** The solver has put the terminal in raw mode, which the runner must undo. */
  | { readonly kind: "raw-mode"; readonly previousMode: string };

/** The events that are passed on to the caller. */
export type SolverEvent =
  | { readonly kind: "note"; readonly text: string }
  | { readonly kind: "progress"; readonly share: number }
  /** The solver has printed for the first time, or has begun or ended a line. */
  | { readonly kind: "printed"; readonly isMidLine: boolean }
  /** The solver reads standard input. */
  | { readonly kind: "keyboard" }
  /** A user's file has opened this by itself, and may have used it in place of its input. */
  | { readonly kind: "own-input"; readonly path: string }
  | FileEvent;

export type FileEvent =
  | { readonly kind: "read"; readonly path: string; readonly fingerprint: string }
  | { readonly kind: "wrote"; readonly path: string }
  /** A child process has started or ended. It may write any file but the `loaded` sources. */
  | { readonly kind: "children"; readonly change: 1 | -1; readonly loaded: readonly string[] };

export type Outcome =
  /** A process that has only loaded the day stays alive for another task. Any other ends. */
  | { readonly kind: "done"; readonly value: unknown; readonly staysAlive?: boolean }
  | { readonly kind: "failed"; readonly failure: Failure };
