import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { inspect } from "node:util";
import { exampleJobs, isSlow, type Job, jobsPerStrategy } from "../host/jobs.ts";
import { areSameAnswers, isSameAnswer } from "../host/same-answer.ts";
import { answerOrUnsolved, solverOf } from "../host/solve.ts";
import { decodeText, normalizeText } from "../host/text.ts";
import type { Example, Puzzle } from "../puzzle.ts";

export interface ConformanceCheck {
  readonly name: string;
  readonly slow: boolean;
  /** Runs the check, and rejects if it fails. Resolves to `"skipped"` if an unsolved part leaves nothing to check. */
  readonly run: () => Promise<"passed" | "skipped">;
}

/**
 * Returns a puzzle's checks as data, for use with any test runner.
 * @example for (const { name, run } of conformanceChecks(puzzle)) test(name, run);
 */
export function conformanceChecks(puzzle: Puzzle): ConformanceCheck[] {
  return exampleJobs(puzzle).flatMap((exampleJob) => {
    const { input, part, expected } = exampleJob;
    const title = `example ${puzzle.examples.indexOf(input) + 1}, part ${part}`;
    const slow = isSlow(exampleJob);
    const jobs = jobsPerStrategy(puzzle, exampleJob);
    const checks = jobs.map(
      (job): ConformanceCheck => ({
        name: `${title}, ${job.strategy}`,
        slow,
        run: () => checkStrategy(puzzle, job),
      }),
    );
    // Strategies that all give the expected answer agree already.
    if (expected === undefined && jobs.length > 1) {
      checks.push({
        name: `${title}, strategies agree`,
        slow,
        run: () => checkAgreement(puzzle, jobs),
      });
    }
    return checks;
  });
}

async function checkStrategy(
  puzzle: Puzzle,
  job: Job<Example>,
): ReturnType<ConformanceCheck["run"]> {
  const answer = await solve(puzzle, job);
  if (answer === null) return "skipped";
  const { expected = answer } = job;
  assertSameAnswer(answer, expected, `Expected ${expected}, received ${answer}.`);
  const again = await solve(puzzle, job);
  assertSameAnswer(
    again,
    answer,
    `A second run gave ${again} after ${answer}. Keep no state between calls.`,
  );
  return "passed";
}

/** Fails through `assert.equal`, so that a test runner can show the difference. */
function assertSameAnswer(actual: string | null, expected: string, message: string): void {
  if (!isSameAnswer(actual, expected)) assert.equal(actual, expected, message);
}

async function checkAgreement(
  puzzle: Puzzle,
  jobs: readonly Job<Example>[],
): ReturnType<ConformanceCheck["run"]> {
  const answers = new Map<string, string>();
  for (const job of jobs) {
    const answer = await solve(puzzle, job);
    if (answer !== null) answers.set(job.strategy, answer);
  }
  assert.ok(
    areSameAnswers([...answers.values()]),
    `The strategies disagree: ${inspect(Object.fromEntries(answers))}`,
  );
  return answers.size > 1 ? "passed" : "skipped";
}

async function solve(
  puzzle: Puzzle,
  { part, strategy, input: example, params, expected }: Job<Example>,
): Promise<string | null> {
  const text = textOf(example);
  // A new day's example file is blank until the user fills it in.
  if (text.trim() === "" && (expected === undefined || "url" in example.input)) return null;
  const input = puzzle.parse(text, { note: () => {}, isExample: true });
  const before = snapshot(input);
  const context = { params, progress: () => {}, isExample: true };
  const answer = answerOrUnsolved(await solverOf(puzzle, part, strategy)(input, context));
  assert.ok(
    snapshot(input) === before,
    "The solver changed its input. Work on a copy, as toSorted makes.",
  );
  return answer;
}

/** Unlike a structured clone, this copes with the functions and class instances that a parser may return. */
function snapshot(value: unknown): string {
  return inspect(value, {
    customInspect: false,
    depth: null,
    maxArrayLength: null,
    maxStringLength: null,
    breakLength: Infinity,
  });
}

function textOf({ input }: Example): string {
  return normalizeText("text" in input ? input.text : decodeText(readFileSync(new URL(input.url))));
}
