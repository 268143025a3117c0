import type { Params, Progress, Puzzle, TraceRow } from "@aoc-workbench/core";
import {
  AocError,
  answerOrUnsolved,
  type HostedSolver,
  type Input,
  type Job,
  type PuzzleOutline,
  solverOf,
} from "@aoc-workbench/core/host";
import { progressReporter, send } from "./channel.ts";
import { nanoseconds } from "./clock.ts";
import type { LoadedPuzzle } from "./find-puzzle.ts";

export interface SolveResult {
  /** The answer is `null` while the part is unsolved. */
  readonly answer: string | null;
  readonly ms: number;
  readonly parseMs: number;
}

export type Outline = PuzzleOutline & Pick<LoadedPuzzle, "isPlainFile">;

type Cells = Record<string, string | number | null>;

const MAX_TRACE_ROWS = 1_000_000;

/** Parses the input again, so that each call gets its own. */
export function parseInput(puzzle: LoadedPuzzle, input: Input, isQuiet = false): unknown {
  const { text, ending, isExample = false } = input;
  const note = (message: string): void =>
    isQuiet ? undefined : send({ kind: "note", text: `${message}` });
  return puzzle.parse(puzzle.keepsFinalNewline ? text + ending : text, {
    input: text,
    note,
    isExample,
  });
}

/** Returns a solver's second argument. */
export function solveContext(
  { params, input }: Job,
  progress: Progress,
): Parameters<HostedSolver>[1] {
  return { params, progress, isExample: input.isExample ?? false };
}

/** Times one call. A profiler starts just before the solver, and stops just after it. */
export async function timeCall<Profile>(
  puzzle: LoadedPuzzle,
  job: Job,
  startProfiler: () => () => Profile,
): Promise<SolveResult & { isAsync: boolean; profile: Profile }> {
  const solver = solverOf(puzzle, job.part, job.strategy);
  const parseStart = nanoseconds();
  const input = parseInput(puzzle, job.input);
  const parseMs = Number(nanoseconds() - parseStart) / 1e6;
  const context = solveContext(job, progressReporter());
  const stopProfiler = startProfiler();
  const start = nanoseconds();
  const returned = solver(input, context);
  const isAsync = typeof returned === "object";
  const settled = isAsync ? await returned : returned;
  const ms = Number(nanoseconds() - start) / 1e6;
  return { profile: stopProfiler(), answer: answerOrUnsolved(settled), ms, parseMs, isAsync };
}

function trace(
  puzzle: Puzzle,
  { input, params, steps }: Pick<Job, "input" | "params"> & { readonly steps: number },
): Cells[] {
  if (!puzzle.trace)
    throw new AocError("BAD_USAGE", "This day has no trace. Add one to its definePuzzle.");
  const rows: TraceRow[] = [];
  const context = { params: params as Params, steps, isExample: input.isExample ?? false };
  const progress = progressReporter();
  for (const row of puzzle.trace(parseInput(puzzle, input), context)) {
    progress(rows.length, steps);
    if (rows.push(row) > MAX_TRACE_ROWS) {
      throw new AocError(
        "BAD_PLUGIN",
        "The trace went past a million rows. Make it end at the last of its steps.",
      );
    }
  }
  // The channel sends a bigint as a string.
  return rows as Cells[];
}

const noProfiler = (): (() => void) => () => {};
const solve = (puzzle: LoadedPuzzle, job: Job): Promise<SolveResult> =>
  timeCall(puzzle, job, noProfiler);

export const solverTasks = { solve, trace };
