/** The conformance kit's checks, which run a day's own examples through each of its strategies. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { inspect } from "node:util";
import { exampleJobs, isSlow, type Job, jobsPerStrategy } from "../host/jobs.ts";
import { areSameAnswers, isSameAnswer } from "../host/same-answer.ts";
import { answerOrUnsolved, solverOf } from "../host/solve.ts";
import { decodeText, isBlank, normalizeText } from "../host/text.ts";
import type { Example, Puzzle } from "../puzzle.ts";

type Outcome = "passed" | "skipped";

/** One test of a puzzle. */
export interface ConformanceCheck {
  readonly name: string;
  /** Whether the check's example is marked as slow. */
  readonly slow: boolean;
  /**
   * Runs the check, and rejects if it fails. Resolves to `"skipped"` if there is nothing to check,
   * because the part is unsolved or the example is still empty.
   */
  readonly run: () => Promise<Outcome>;
}

/**
 * Returns a puzzle's checks as data, for use with any test runner.
 * @example for (const { name, run } of conformanceChecks(puzzle)) test(name, run);
 */
export function conformanceChecks(puzzle: Puzzle): ConformanceCheck[] {
  const checks: ConformanceCheck[] = [];
  for (const exampleJob of exampleJobs(puzzle)) {
    const { input: example, part, expected } = exampleJob;
    const title = `example ${puzzle.examples.indexOf(example) + 1}, part ${part}`;
    const slow = isSlow(exampleJob);
    const jobs = jobsPerStrategy(puzzle, exampleJob);
    for (const job of jobs) {
      const name = `${title}, ${job.strategy}`;
      checks.push({ name, slow, run: () => checkStrategy(puzzle, job) });
    }
    // Strategies that all give the expected answer agree already.
    if (expected === undefined && jobs.length > 1) {
      const name = `${title}, strategies agree`;
      checks.push({ name, slow, run: () => checkAgreement(puzzle, jobs) });
    }
  }
  return checks;
}

/** Checks that a strategy gives the expected answer, if there is one, and the same answer twice. */
async function checkStrategy(puzzle: Puzzle, job: Job<Example>): Promise<Outcome> {
  const answer = await solve(puzzle, job);
  if (answer === null) return "skipped";
  if (job.expected !== undefined) {
    assertSameAnswer(answer, job.expected, `Expected ${job.expected}, received ${answer}.`);
  }
  const secondAnswer = await solve(puzzle, job);
  const message = `A second run gave ${secondAnswer} after ${answer}. Keep no state between calls.`;
  assertSameAnswer(secondAnswer, answer, message);
  return "passed";
}

/** Fails through `assert.equal`, so that a test runner can show the difference. */
function assertSameAnswer(actual: string | null, expected: string, message: string): void {
  if (!isSameAnswer(actual, expected)) assert.equal(actual, expected, message);
}

async function checkAgreement(puzzle: Puzzle, jobs: readonly Job<Example>[]): Promise<Outcome> {
  const answers = new Map<string, string>();
  for (const job of jobs) {
    const answer = await solve(puzzle, job);
    if (answer !== null) answers.set(job.strategy, answer);
  }
  const message = `The strategies disagree: ${inspect(Object.fromEntries(answers))}`;
  assert.ok(areSameAnswers([...answers.values()]), message);
  return answers.size > 1 ? "passed" : "skipped";
}

/** Returns a job's answer, or `null` if it has none yet. Fails if the solver changes its input. */
async function solve(puzzle: Puzzle, job: Job<Example>): Promise<string | null> {
  const { part, strategy, input: example, params, expected } = job;
  const text = textOf(example);
  // A new day's example file is blank until the user fills it in. A blank string is meant as an
  // example only if it has an answer.
  const isFile = "url" in example.input;
  if (isBlank(text) && (isFile || expected === undefined)) return null;

  const input = puzzle.parse(text, { note: () => {}, isExample: true });
  const inputBefore = snapshot(input);
  const solver = solverOf(puzzle, part, strategy);
  const returned = await solver(input, { params, progress: () => {}, isExample: true });
  const answer = answerOrUnsolved(returned);
  const isUnchanged = snapshot(input) === inputBefore;
  assert.ok(isUnchanged, "The solver changed its input. Work on a copy, as toSorted makes.");
  return answer;
}

/**
 * Writes all of a value out as text. Unlike a structured clone, this copes with the functions and
 * class instances that a parser may return.
 */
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
  const text = "text" in input ? input.text : decodeText(readFileSync(new URL(input.url)));
  return normalizeText(text);
}
