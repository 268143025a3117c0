/**
 * A day as a host sees it, whatever the day's own types are. A host is a program that runs days:
 * the workbench, or the conformance kit.
 *
 * An outline is the same thing without its functions, so that it can be sent to another process.
 */
import type { ParamDefinition, Params, ParseContext, Solver, Step, Tracer } from "./contract.ts";

/** The version of the `Puzzle` format, by which a host can refuse a day that it can't run. */
export const API_VERSION = 1;

export type PartNumber = 1 | 2;

export const PARTS: readonly PartNumber[] = [1, 2];

/** A bounded integer, or a string. */
export type Param = ParamDefinition | { readonly default: string; readonly sweep?: undefined };

export type ParamValues = Readonly<Record<string, number | string>>;

export interface StrategyOutline {
  readonly name: string;
  readonly max: Params;
  readonly description?: string | undefined;
  readonly source?: string | undefined;
  readonly step?: Step | undefined;
}

export interface Strategy extends StrategyOutline {
  readonly solve: Solver<unknown>;
}

export interface PartOutline<StrategyType = StrategyOutline> {
  readonly part: PartNumber;
  /** The first strategy is the default. */
  readonly strategies: readonly [StrategyType, ...StrategyType[]];
}

export interface Example {
  readonly input: { readonly text: string } | { readonly url: string };
  readonly params: ParamValues;
  readonly answers: Readonly<Partial<Record<PartNumber, string>>>;
  readonly slowParts: readonly PartNumber[];
  readonly benchmark: boolean;
  /**
   * Tells the user how to change the example. It is set if the text or the answer was found on the
   * puzzle's page, and so may be wrong.
   */
  readonly pageAdvice?: string;
}

export interface PuzzleOutline {
  readonly params: Readonly<Record<string, Param>>;
  readonly parts: readonly PartOutline[];
  readonly examples: readonly Example[];
  readonly pure?: boolean | undefined;
}

/**
 * A day as `definePuzzle` returns it, and as the workbench runs it.
 * @example const days: Puzzle[] = [day1, day2];
 */
export interface Puzzle extends PuzzleOutline {
  readonly apiVersion: number;
  readonly parse: (text: string, context: ParseContext) => unknown;
  readonly parts: readonly PartOutline<Strategy>[];
  readonly trace: Tracer<unknown> | undefined;
}
