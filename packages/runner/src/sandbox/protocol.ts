/** Requests and replies are lines of JSON on a pipe of their own, which the child reads and writes synchronously. */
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
  /** Drops the input's final line ends, as for a plugin. */
  readonly trimsInput: boolean;
}

/** The first message to a sandbox, which lets it compile the day while it waits for a task. */
export interface SandboxConfig {
  /** The snapshot's folder. */
  readonly snapshot: string;
  /** The folder for files that are compiled on demand. It is created if needed, and removed when the process ends. */
  readonly scratchFolder: string;
  readonly cwd: string;
  /** These settings are given for a user's own file, which may export plain functions, or be a script. */
  readonly file: FileSettings | undefined;
  /** Reports the files that the solver reads and writes. */
  readonly reportsFiles: boolean;
  readonly inspect: InspectOptions | undefined;
  /** The size of the terminal on which captured output will be shown. */
  readonly window: readonly [columns: number, rows: number] | undefined;
}

export interface TaskRequest {
  readonly task: string;
  readonly argument: unknown;
  /** The name of a profiler that starts before the day loads, so that it covers the top level. The task reads it. */
  readonly profiler?: string | undefined;
}

export interface ScriptRequest {
  /** The name of one of the sandbox program's profilers. */
  readonly profiler?: string;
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
  /** Whether a plain file failed on a text that ends in a line end. */
  readonly mayWantTrim?: boolean;
  /** The last files that the solver tried to read. A missing one may be the cause. */
  readonly recentPaths?: readonly string[];
}

export const OUT_OF_MEMORY: Failure = {
  code: "OUT_OF_MEMORY",
  message:
    "Ran out of memory. Look for something that grows without end, or raise the limit with AOC_MEMORY_MB.",
};

/** The events that a sandbox sends before its last reply. */
export type SolverEvent =
  /** The timeout runs from `started`, and is suspended from `paused` to the next `started`. */
  | { readonly kind: "started" | "paused" }
  | { readonly kind: "note"; readonly text: string }
  | { readonly kind: "progress"; readonly share: number }
  | { readonly kind: "printed"; readonly isMidLine: boolean }
  | { readonly kind: "keyboard" }
  | { readonly kind: "own-input"; readonly path: string }
  | { readonly kind: "raw"; readonly previousMode: string }
  | FileEvent;

export type FileEvent =
  | { readonly kind: "read"; readonly path: string; readonly fingerprint: string }
  | { readonly kind: "wrote"; readonly path: string }
  /** A process of the solver's has started or ended. It may write any file but the sources that are `loaded`. */
  | { readonly kind: "children"; readonly change: 1 | -1; readonly loaded: readonly string[] };

export type Reply =
  | SolverEvent
  /** A process that has only loaded the day stays alive for another task. Any other ends. */
  | { readonly kind: "done"; readonly value: unknown; readonly staysAlive?: boolean }
  | { readonly kind: "failed"; readonly failure: Failure };
