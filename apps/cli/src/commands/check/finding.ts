import type { AocError } from "@aoc-workbench/core/host";
import { skippedLine } from "../../output/verdicts.ts";
import type { JudgedResult } from "../../running/run-job.ts";

export interface CheckFlags {
  readonly record: boolean;
  readonly force: boolean;
  readonly slow: boolean;
}

/** One thing that a check has found, for the command to print. */
export type Finding =
  /** The results of every strategy, for one part on one input. */
  | { readonly kind: "results"; readonly results: readonly JudgedResult[] }
  | { readonly kind: "error"; readonly error: AocError }
  /** A line goes to standard output, and a note or a warning to standard error. */
  | { readonly kind: "line" | "note" | "warning"; readonly text: string };

export function skipped(text: string): Finding {
  return { kind: "line", text: skippedLine(text) };
}
