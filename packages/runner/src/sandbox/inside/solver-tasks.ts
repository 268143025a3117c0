import type { Params, TraceRow } from "@aoc-workbench/core";
import {
  AocError,
  answerOrUnsolved,
  type PartNumber,
  type Puzzle,
  type PuzzleOutline,
  solverOf,
} from "@aoc-workbench/core/host";
import { progressReporter, send } from "./channel.ts";

export interface Call {
  readonly part: PartNumber;
  readonly strategy: string;
  readonly text: string;
  readonly params: Params;
}

export interface SolveResult {
  /** `null` while the part is unsolved. */
  readonly answer: string | null;
  readonly ms: number;
}

interface TraceCall {
  readonly text: string;
  readonly params: Params;
  readonly steps: number;
}

type Cells = Record<string, string | number | null>;

const MOST_TRACE_ROWS = 1_000_000;
const nanoseconds = process.hrtime.bigint;

function outline({ params, parts, examples }: Puzzle): PuzzleOutline {
  // The solvers are lost on the way.
  return { params, parts, examples };
}

/** Parses afresh, which is never part of the time. */
function prepare(puzzle: Puzzle, text: string): unknown {
  return puzzle.parse(text, { input: text, note: (note) => send({ kind: "note", text: `${note}` }) });
}

export async function solveTimed(
  puzzle: Puzzle,
  { part, strategy, text, params }: Call,
): Promise<SolveResult & { readonly isAsync: boolean }> {
  const solver = solverOf(puzzle, part, strategy);
  const input = prepare(puzzle, text);
  const context = { params, progress: progressReporter() };
  const start = nanoseconds();
  const returned = solver(input, context);
  const isAsync = typeof returned === "object";
  const settled = isAsync ? await returned : returned;
  const ms = Number(nanoseconds() - start) / 1e6;
  return { answer: answerOrUnsolved(settled), ms, isAsync };
}

async function solve(puzzle: Puzzle, call: Call): Promise<SolveResult> {
  const { answer, ms } = await solveTimed(puzzle, call);
  return { answer, ms };
}

function trace(puzzle: Puzzle, { text, params, steps }: TraceCall): Cells[] {
  if (!puzzle.trace) throw new AocError("BAD_USAGE", "This day has no trace. Add one to its definePuzzle.");
  const rows: TraceRow[] = [];
  for (const row of puzzle.trace(prepare(puzzle, text), { params, steps })) {
    if (rows.push(row) > MOST_TRACE_ROWS) {
      throw new AocError(
        "BAD_PLUGIN",
        "The trace went past a million rows. Make it end at the last of its steps.",
      );
    }
  }
  // A bigint arrives as a string.
  return rows as Cells[];
}

export const solverTasks = { outline, solve, trace };
