import { answerOrUnsolved, type HostedSolver, type Job, solverOf } from "@aoc-workbench/core/host";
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

/**
 * Calls a solver in batches: `prepare` one, and then time its `run`. Each call gets a freshly
 * parsed input, since a solver may change the one that it is given.
 */
export class Calls {
  readonly #parseAhead: () => unknown;
  readonly #solver: HostedSolver;
  readonly #context: Parameters<HostedSolver>[1];
  readonly #inputs: unknown[] = [];
  #returned: unknown;

  constructor(puzzle: LoadedPuzzle, job: BenchJob) {
    // The first call has already shown the parser's notes.
    const isQuiet = true;
    const parse = (): unknown => parseInput(puzzle, job.input, isQuiet);
    const solver = solverOf(puzzle, job.part, job.strategy);
    if (job.countsParse) {
      this.#parseAhead = () => undefined;
      this.#solver = (_, context) => solver(parse(), context);
    } else {
      this.#parseAhead = parse;
      this.#solver = solver;
    }
    const ignoreProgress = (): void => {};
    this.#context = solveContext(job, ignoreProgress);
  }

  /** Parses an input for each call. `cpu-profiler.ts` finds the parsing by this method's name. */
  prepare(count = 1): void {
    this.#inputs.length = 0;
    while (this.#inputs.length < count) this.#inputs.push(this.#parseAhead());
  }

  /** Calls the solver on each prepared input. Returns a promise only if the solver does. */
  run(): Promise<void> | undefined {
    const inputs = this.#inputs;
    const solver = this.#solver;
    const context = this.#context;
    for (let at = 0; at < inputs.length; at++) {
      this.#returned = solver(inputs[at], context);
      // No answer is an object, so this is a promise.
      if (typeof this.#returned === "object") return this.#runAsyncFrom(at + 1);
    }
    return undefined;
  }

  /** The answer of the latest call. */
  get answer(): string | null {
    return answerOrUnsolved(this.#returned);
  }

  async #runAsyncFrom(from: number): Promise<void> {
    this.#returned = await this.#returned;
    for (const input of this.#inputs.slice(from)) {
      this.#returned = await this.#solver(input, this.#context);
    }
  }
}

/** Returns the time in milliseconds. */
export function now(): number {
  return Number(nanoseconds()) / 1e6;
}
