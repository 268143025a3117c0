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
  /** What the file finds in `process.argv`. */
  readonly args: readonly string[];
  /** Drops the input's final line ends, as for a plugin. */
  readonly trims: boolean;
}

/** What a sandbox is to load. It comes first, so that a process can compile it while it waits for its task. */
export interface SandboxConfig {
  /** The snapshot's folder. */
  readonly snapshot: string;
  /** For the files that are compiled while the solver runs. It is made on demand, and goes with the process. */
  readonly scratchFolder: string;
  readonly cwd: string;
  /** Set for a user's own file, which may export plain functions, or be a script. */
  readonly file: FileSettings | undefined;
  /** Reports the files that the solver reads and writes. */
  readonly reportsFiles: boolean;
  readonly inspect: InspectOptions | undefined;
  /** The terminal on which captured printing will be shown. */
  readonly window: readonly [columns: number, rows: number] | undefined;
}

export interface TaskRequest {
  readonly task: string;
  readonly argument: unknown;
}

export interface ScriptResult {
  readonly kind: "ran";
  readonly ms: number;
  /** The names of the functions that the script exports. */
  readonly functions: readonly string[];
}

/** What came of running a file as a script. */
export type ScriptOutcome =
  | ScriptResult
  | { readonly kind: "has-parts" }
  /** It proved to have no parts, but wasn't the main module, and so has skipped its main block. */
  | { readonly kind: "guarded" };

export interface Failure {
  readonly code: ErrorCode;
  readonly message: string;
  readonly stack?: string | undefined;
  /** For an overflow of a stack that the system kept small. */
  readonly hasSmallStack?: boolean;
  /** The last files that the solver asked for. One that is missing may be the cause. */
  readonly recentPaths?: readonly string[];
}

export const OUT_OF_MEMORY: Failure = {
  code: "OUT_OF_MEMORY",
  message:
    "Ran out of memory. Look for something that grows without end, or raise the limit with AOC_MEMORY_MB.",
};

/** What a solver does on its way. */
export type SolverEvent =
  /** The solver's time runs from `started`, and stands still from `paused` to the next `started`. */
  | { readonly kind: "started" | "paused" }
  | { readonly kind: "note"; readonly text: string }
  | { readonly kind: "progress"; readonly share: number }
  | { readonly kind: "printed"; readonly isMidLine: boolean }
  | { readonly kind: "keyboard" }
  | { readonly kind: "raw"; readonly previousMode: string }
  | { readonly kind: "read"; readonly path: string; readonly fingerprint: string }
  | { readonly kind: "wrote"; readonly path: string };

export type Reply =
  | SolverEvent
  /** A process that has only loaded the day `staysAlive` for another task. Any other ends. */
  | { readonly kind: "done"; readonly value: unknown; readonly staysAlive?: boolean }
  | { readonly kind: "failed"; readonly failure: Failure };
