import { answerText } from "../answer.ts";
import { type Solver, todo } from "../contract.ts";
import type { PartNumber, Puzzle } from "../puzzle.ts";

export function solverOf(puzzle: Puzzle, part: PartNumber, strategy: string): Solver<unknown> {
  const strategies = puzzle.parts.find((each) => each.part === part)?.strategies;
  const found = strategies?.find(({ name }) => name === strategy);
  if (!found) throw new Error(`Part ${part} has no strategy "${strategy}".`);
  return found.solve;
}

/** A solver's return value as text, or `null` while the part is unsolved. */
export function answerOrUnsolved(returned: unknown): string | null {
  return returned === todo ? null : answerText(returned);
}
