import { test } from "vitest";
import type { Puzzle } from "../puzzle.ts";
import { conformanceChecks } from "./checks.ts";

export { type ConformanceCheck, conformanceChecks } from "./checks.ts";

export interface ConformanceOptions {
  /** Whether to run the slow examples too. By default they run only if `AOC_SLOW=1` is set. */
  readonly slow?: boolean;
}

/**
 * Registers a vitest test for every example, part and strategy of a puzzle.
 * @example testPuzzle(puzzle, { slow: true });
 */
export function testPuzzle(
  puzzle: Puzzle,
  { slow = process.env.AOC_SLOW === "1" }: ConformanceOptions = {},
): void {
  const checks = conformanceChecks(puzzle);
  if (checks.length === 0) test.todo("add an example");
  for (const check of checks) {
    test.skipIf(check.slow && !slow)(check.name, async ({ skip }) => {
      const outcome = await check.run();
      if (outcome === "skipped") skip("not solved yet");
    });
  }
}
