import type { Job } from "@aoc-workbench/core/host";
import { answerOrUnsolved, type HostedSolver, solverOf } from "@aoc-workbench/core/host";
import {
  type LoadedPuzzle,
  nanoseconds,
  parseInput,
  solveContext,
} from "@aoc-workbench/runner/inside";

export interface BenchJob extends Job {
  /** Makes parsing part of each call. */
  readonly countsParse: boolean;
}

/** Calls a solver repeatedly. Only `run` is timed, and each call gets a freshly parsed input. */
export class Calls {
  readonly #parseAhead: () => unknown;
  readonly #solver: HostedSolver;
  readonly #context: Parameters<HostedSolver>[1];
  readonly #inputs: unknown[] = [];
  #returned: unknown;

  constructor(puzzle: LoadedPuzzle, job: BenchJob) {
    const parse = (): unknown => parseInput(puzzle, job.input, true);
    const solver = solverOf(puzzle, job.part, job.strategy);
    this.#parseAhead = job.countsParse ? () => undefined : parse;
    this.#solver = job.countsParse ? (_, context) => solver(parse(), context) : solver;
    this.#context = solveContext(job, () => {});
  }

  /** Parses an input for each call. `profile.ts` finds the parsing in a profile by this method's name. */
  prepare(count = 1): void {
    this.#inputs.length = 0;
    while (this.#inputs.length < count) this.#inputs.push(this.#parseAhead());
  }

  /** Calls the solver on each prepared input. Returns a promise only if the solver does. */
  run(): Promise<void> | undefined {
    const [inputs, solver, context] = [this.#inputs, this.#solver, this.#context];
    for (let at = 0; at < inputs.length; at++) {
      this.#returned = solver(inputs[at], context);
      if (typeof this.#returned === "object") return this.#runAsyncFrom(at + 1);
    }
    return undefined;
  }

  get answer(): string | null {
    return answerOrUnsolved(this.#returned);
  }

  async #runAsyncFrom(from: number): Promise<void> {
    this.#returned = await this.#returned;
    for (const input of this.#inputs.slice(from))
      this.#returned = await this.#solver(input, this.#context);
  }
}

export function now(): number {
  return Number(nanoseconds()) / 1e6;
}
