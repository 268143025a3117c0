import { AocError, areSameAnswers } from "@aoc-workbench/core/host";
import { summarizeAnswer, truncateLine } from "@aoc-workbench/terminal";
import type { RacePlan } from "./plan.ts";
import type { Sampler } from "./sampler.ts";

const MAX_ANSWER_WIDTH = 200;

/** An answer, and who says so, as in "map gives" or "example 1 expects". */
interface Claim {
  readonly who: string;
  readonly answer: string;
}

/**
 * Returns an error if a race's answers differ from each other or from the expected one, or if a
 * script doesn't print them. Each script that does print the answer takes it as its own.
 */
export function checkAnswers(
  { puzzle, job }: RacePlan,
  samplers: readonly Sampler[],
): AocError | undefined {
  const claims: Claim[] = [];
  for (const { plan, answer } of samplers) {
    if (answer !== null) claims.push({ who: `${plan.label} gives`, answer });
  }
  if (claims.length === 0) return undefined;
  if (job.expected !== undefined) {
    claims.push({ who: `${job.input.name} expects`, answer: job.expected });
  }
  if (!areSameAnswers(claims.map(({ answer }) => answer))) {
    const cause = ["the answers differ.", ...claims.map(describeClaim)].join("\n  ");
    return new AocError("WRONG_ANSWER", cause, { subject: `${puzzle} part ${job.part}` });
  }

  let firstError: AocError | undefined;
  for (const { plan } of samplers) {
    const error = plan.solution.script?.confirmAnswer(claims[0]!.answer, job);
    firstError ??= error;
  }
  return firstError;
}

function describeClaim({ who, answer }: Claim): string {
  return `${who} ${truncateLine(summarizeAnswer(answer), MAX_ANSWER_WIDTH)}`;
}
