import { answerText } from "../answer.ts";
import { type Progress, type Solver, todo } from "../contract.ts";
import type { ParamValues, PartNumber, Puzzle } from "../puzzle.ts";

export type HostedSolver = (
  input: unknown,
  context: { params: ParamValues; progress: Progress; isExample: boolean },
) => ReturnType<Solver<unknown>>;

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
  return returned === todo ? null : answerText(returned);
}
