import type { SolveContext, Solver } from "@aoc-workbench/core";
import { AocError, answerOrUnsolved, type Puzzle, solverOf } from "@aoc-workbench/core/host";
import type { Call } from "@aoc-workbench/runner/inside";

/** A repeated call of a solver, in three steps of which only `run` is timed. */
export class Sample {
  readonly #parse: () => unknown;
  readonly #solver: Solver<unknown>;
  readonly #context: SolveContext;
  #answer: string | null | undefined;
  #input: unknown;
  #returned: unknown;

  /** Without an `answer`, the first call sets it. */
  constructor(puzzle: Puzzle, { part, strategy, text, params }: Call, answer?: string) {
    this.#parse = () => puzzle.parse(text, { note: () => {} });
    this.#solver = solverOf(puzzle, part, strategy);
    this.#context = { params, progress: () => {} };
    this.#answer = answer;
  }

  prepare(): void {
    this.#input = this.#parse();
  }

  run(): Promise<void> | undefined {
    this.#returned = this.#solver(this.#input, this.#context);
    return typeof this.#returned === "object" ? this.#settle() : undefined;
  }

  check(): void {
    const again = answerOrUnsolved(this.#returned);
    this.#answer ??= again;
    if (again === this.#answer) return;
    throw new AocError(
      "WRONG_ANSWER",
      `Gave ${this.#answer} at first and ${again} later. Keep no state between calls.`,
    );
  }

  async #settle(): Promise<void> {
    this.#returned = await this.#returned;
  }
}
