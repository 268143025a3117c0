import { answerText, kindOf } from "../answer.ts";
import { type Solver, todo } from "../contract.ts";
import type { PartNumber, Puzzle } from "../puzzle.ts";

const MAX_SHOWN_LENGTH = 500;

/** A host doesn't know the names of a day's parameters. */
export type HostedSolver = Solver<unknown, never>;

export function solverOf(puzzle: Puzzle, part: PartNumber, strategy: string): HostedSolver {
  // These are plain loops, because the day may have replaced the array methods.
  for (const each of puzzle.parts) {
    for (const { name, solve } of each.strategies)
      if (each.part === part && name === strategy) return solve as HostedSolver;
  }
  throw new Error(`Part ${part} has no strategy "${strategy}".`);
}

/** Returns a solver's result as text, or `null` if the part is unsolved. */
export function answerOrUnsolved(returned: unknown): string | null {
  return returned === todo ? null : answerText(returned, describeRefused);
}

/** The user may be able to read the answer off the value, and need not solve again. */
function describeRefused(value: unknown): string {
  if (value === null) return kindOf(value);
  const text = process
    .getBuiltinModule("node:util")
    .inspect(value, { breakLength: Infinity, compact: true });
  return `${kindOf(value)}: ${text.length > MAX_SHOWN_LENGTH ? `${text.slice(0, MAX_SHOWN_LENGTH)}…` : text}`;
}
