/** The tasks of an ordinary sandbox: solving a part, and tracing a puzzle. */
import type { Params, Progress, Puzzle, TraceRow } from "@aoc-workbench/core";
import {
  AocError,
  answerOrUnsolved,
  type HostedSolver,
  type Input,
  type Job,
  type PuzzleOutline,
  solverOf,
  usageError,
} from "@aoc-workbench/core/host";
import { progressReporter, send } from "./channel.ts";
import { millisecondsSince, nanoseconds } from "./clock.ts";
import type { LoadedPuzzle } from "./find-puzzle.ts";

export interface SolveResult {
  /** The answer is `null` while the part is unsolved. */
  readonly answer: string | null;
  readonly ms: number;
  readonly parseMs: number;
}

export type Outline = PuzzleOutline & Pick<LoadedPuzzle, "isPlainFile">;

/** Starts a profiler. The function that it returns stops it, and gives what it has measured. */
export type StartProfiler<Profile> = () => () => Profile;

type TraceJob = Pick<Job, "input" | "params"> & { readonly steps: number };
type Cells = Record<string, string | number | null>;

const MAX_TRACE_ROWS = 1_000_000;

/** Each call of a solver needs its own parse, since it may change the result. */
export function parseInput(puzzle: LoadedPuzzle, input: Input, isQuiet = false): unknown {
  const { text, ending, isExample = false } = input;
  const note = (message: string): void => {
    if (!isQuiet) send({ kind: "note", text: `${message}` });
  };
  const given = puzzle.keepsFinalNewline ? text + ending : text;
  return puzzle.parse(given, { input: text, note, isExample });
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
  startProfiler: StartProfiler<Profile>,
): Promise<SolveResult & { isAsync: boolean; profile: Profile }> {
  const solver = solverOf(puzzle, job.part, job.strategy);
  const parseStart = nanoseconds();
  const input = parseInput(puzzle, job.input);
  const parseMs = millisecondsSince(parseStart);

  const context = solveContext(job, progressReporter());
  const stopProfiler = startProfiler();
  const start = nanoseconds();
  const returned = solver(input, context);
  // No answer is an object, so this is a promise or a mistake. Only then does `await` cost time.
  const isAsync = typeof returned === "object";
  const settled = isAsync ? await returned : returned;
  const ms = millisecondsSince(start);
  return { profile: stopProfiler(), answer: answerOrUnsolved(settled), ms, parseMs, isAsync };
}

function solve(puzzle: LoadedPuzzle, job: Job): Promise<SolveResult> {
  const noProfiler: StartProfiler<void> = () => () => {};
  return timeCall(puzzle, job, noProfiler);
}

function trace(puzzle: Puzzle, { input, params, steps }: TraceJob): Cells[] {
  if (!puzzle.trace) throw usageError("This day has no trace. Add one to its definePuzzle.");
  const context = { params: params as Params, steps, isExample: input.isExample ?? false };
  const progress = progressReporter();

  const rows: TraceRow[] = [];
  for (const row of puzzle.trace(parseInput(puzzle, input), context)) {
    progress(rows.length, steps);
    rows.push(row);
    if (rows.length > MAX_TRACE_ROWS) {
      const message = "The trace went past a million rows. Make it end at the last of its steps.";
      throw new AocError("BAD_PLUGIN", message);
    }
  }
  // The channel sends a bigint as a string.
  return rows as Cells[];
}

export const solverTasks = { solve, trace };
