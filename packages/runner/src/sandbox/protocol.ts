/** Requests and replies are lines of JSON on a pipe of their own, which the child reads and writes synchronously. */
import type { ErrorCode } from "@aoc-workbench/core/host";

export const CHANNEL = 3;

export interface Inspection {
  readonly host: string;
  readonly port: number;
  /** Waits for a debugger, and stops at the day's first line. */
  readonly breaks: boolean;
}

/** What a sandbox is to load. It comes first, so that a process can compile it while it waits for its task. */
export interface World {
  /** The snapshot's folder. */
  readonly snapshot: string;
  readonly root: string;
  readonly cwd: string;
  /** A user's own file may export plain functions, or be a script. */
  readonly accepts: "plugin" | "functions" | "script";
  /** Reports the files that the solver reads and writes. */
  readonly tellsFiles: boolean;
  readonly inspect: Inspection | undefined;
  /** The terminal on which captured printing will be shown. */
  readonly window: readonly [columns: number, rows: number] | undefined;
}

export interface TaskRequest {
  readonly task: string;
  readonly argument: unknown;
}

export interface Failure {
  readonly code: ErrorCode;
  readonly message: string;
  readonly stack?: string | undefined;
  /** For an overflow of a stack that the system kept small. */
  readonly isShallow?: boolean;
}

/** What a solver does on its way. */
export type SolverEvent =
  | { readonly kind: "started" }
  | { readonly kind: "note"; readonly text: string }
  | { readonly kind: "progress"; readonly share: number }
  | { readonly kind: "printed"; readonly isMidLine: boolean }
  | { readonly kind: "keyboard" }
  | { readonly kind: "raw"; readonly modeBefore: string }
  | { readonly kind: "read"; readonly path: string; readonly fingerprint: string }
  | { readonly kind: "wrote"; readonly path: string };

export type Reply =
  | SolverEvent
  /** After any task but `outline`, the process ends. */
  | { readonly kind: "done"; readonly value: unknown }
  | { readonly kind: "failed"; readonly failure: Failure };
