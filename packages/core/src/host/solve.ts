import { answerText, kindOf } from "../answer.ts";
import { type Solver, todo } from "../contract.ts";
import type { PartNumber, Puzzle } from "../puzzle.ts";

const MAX_SHOWN_LENGTH = 500;

/** A solver as a host sees it: without the type of its input, or the names of its parameters. */
export type HostedSolver = Solver<unknown, never>;

export function solverOf(puzzle: Puzzle, part: PartNumber, strategy: string): HostedSolver {
  // This runs in the day's process, where the day may have replaced array methods such as `find`.
  for (const each of puzzle.parts) {
    if (each.part !== part) continue;
    for (const { name, solve } of each.strategies) {
      if (name === strategy) return solve as HostedSolver;
    }
  }
  throw new Error(`Part ${part} has no strategy "${strategy}".`);
}

/** Returns a solver's result as text, or `null` if the part is unsolved. */
export function answerOrUnsolved(returned: unknown): string | null {
  return returned === todo ? null : answerText(returned, describeRefused);
}

/** Shows a value that is no answer. The user may find the answer in it, and save another run. */
function describeRefused(value: unknown): string {
  if (value === null) return kindOf(value);
  // `node:util` is loaded late, because few runs get here.
  const { inspect } = process.getBuiltinModule("node:util");
  const text = inspect(value, { breakLength: Infinity, compact: true });
  const shown = text.length > MAX_SHOWN_LENGTH ? `${text.slice(0, MAX_SHOWN_LENGTH)}…` : text;
  return `${kindOf(value)}: ${shown}`;
}
