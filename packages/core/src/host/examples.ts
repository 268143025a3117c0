import type {
  Example,
  ParamValues,
  PartNumber,
  PartOutline,
  PuzzleOutline,
  StrategyOutline,
} from "../puzzle.ts";
import { resolveParams, strategiesWithinLimits } from "./params.ts";

/** The first example that gives this part's answer, else the first of all. */
export function mainExample(puzzle: PuzzleOutline, part: PartNumber): Example | undefined {
  return puzzle.examples.find(({ answers }) => answers[part] !== undefined) ?? puzzle.examples[0];
}

export interface ExampleCase {
  /** Counts from 1, as `--example` does. */
  readonly number: number;
  readonly example: Example;
  readonly part: PartNumber;
  readonly params: ParamValues;
  /** Those whose limits admit the parameters. */
  readonly strategies: readonly StrategyOutline[];
  readonly expected: string | undefined;
  readonly slow: boolean;
}

/** Each example with each part that it answers. One that gives no answer at all stands for every part. */
export function exampleCases(puzzle: PuzzleOutline): ExampleCase[] {
  return puzzle.examples.flatMap((example, index) => {
    const answersNone = Object.keys(example.answers).length === 0;
    return puzzle.parts
      .filter(({ part }) => answersNone || example.answers[part] !== undefined)
      .map(({ part, strategies }: PartOutline) => {
        const params = resolveParams(puzzle, part, example.params);
        return {
          number: index + 1,
          example,
          part,
          params,
          strategies: strategiesWithinLimits(strategies, params),
          expected: example.answers[part],
          slow: example.slowParts.includes(part),
        };
      });
  });
}
