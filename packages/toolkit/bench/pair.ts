/**
 * The solution that `compare.js` runs with `aoc run`. Its input names a size and a work, as in
 * "large gcd". Part 1 does that work by hand, and part 2 does it with the helper.
 */
import { listOf, type Work, type Works } from "./work.ts";
import { containers } from "./works/containers.ts";
import { grids } from "./works/grids.ts";
import { numbers } from "./works/numbers.ts";
import { parsing } from "./works/parsing.ts";
import { repeats } from "./works/repeats.ts";
import { searches } from "./works/searches.ts";

export const WORKS: Works = {
  ...parsing,
  ...numbers,
  ...grids,
  ...containers,
  ...searches,
  ...repeats,
};

/** Small jobs cycle through this many inputs, so that the processor can't learn their branches. */
const MAX_INPUTS = 2000;

interface Jobs {
  readonly work: Work<unknown>;
  readonly inputs: readonly unknown[];
  readonly count: number;
}

/** Makes the inputs, which is not timed. A text that names no work asks for the list of them. */
export function parse(text: string): Jobs | undefined {
  const match = /^(small|large) (.+)/.exec(text);
  if (match === null) return undefined;
  const [, size, name = ""] = match;
  const work = WORKS[name];
  if (work === undefined) return undefined;
  const [small, large] = work.sizes;
  if (size === "large") return { work, inputs: [work.input(large)], count: 1 };
  const count = work.smallJobs ?? Math.round(large / small);
  const inputs = listOf(Math.min(count, MAX_INPUTS), () => work.input(small));
  return { work, inputs, count };
}

export const part1 = (jobs: Jobs | undefined): number | string => run(jobs, "byHand");
export const part2 = (jobs: Jobs | undefined): number | string => run(jobs, "helper");

function run(jobs: Jobs | undefined, side: "byHand" | "helper"): number | string {
  if (jobs === undefined) return JSON.stringify(Object.keys(WORKS));
  const { work, inputs, count } = jobs;
  const doJob = work[side];
  let total = 0;
  for (let job = 0; job < count; job++) total += doJob(inputs[job % inputs.length]);
  return total;
}
