import { answerText } from "../answer.ts";
import { type Solver, todo } from "../contract.ts";
import type { PartNumber, Puzzle } from "../puzzle.ts";

export function solverOf(puzzle: Puzzle, part: PartNumber, strategy: string): Solver<unknown> {
  // Plain loops, because the day may have replaced an array's methods.
  for (const each of puzzle.parts) {
    for (const { name, solve } of each.strategies) if (each.part === part && name === strategy) return solve;
  }
  throw new Error(`Part ${part} has no strategy "${strategy}".`);
}

/** A solver's return value as text, or `null` while the part is unsolved. */
export function answerOrUnsolved(returned: unknown): string | null {
  return returned === todo ? null : answerText(returned);
}
