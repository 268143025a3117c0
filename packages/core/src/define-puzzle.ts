import { answerText } from "./answer.ts";
import {
  type ExampleDefinition,
  type LimitedSolver,
  type ParamDefinition,
  type Params,
  type PartDefinition,
  type PuzzleDefinition,
  type ShortDefinition,
  todo,
} from "./contract.ts";
import { AocError } from "./errors.ts";
import {
  API_VERSION,
  type Example,
  PARTS,
  type Param,
  type PartNumber,
  type PartOutline,
  type Puzzle,
  type Strategy,
} from "./puzzle.ts";
import { withContextIfAsked } from "./second-parameter.ts";
import { validate } from "./validate.ts";

/**
 * Defines a day, to be its default export. The solvers' types are inferred from `parse` and `params`.
 * @example export default definePuzzle({ parse: integers, part1: (depths) => sum(depths) });
 */
export function definePuzzle<Input = string, Name extends string = never, Declared = unknown>(
  definition: ShortDefinition<Input, Name, Declared>,
): Puzzle {
  // The cast is sound, because a host gives a solver only what `parse` returned and what `params` declares.
  const erased = definition as unknown as PuzzleDefinition<unknown, string>;
  const params = Object.fromEntries(
    Object.entries(erased.params ?? {}).map(([name, param]) => [name, toParam(param)]),
  );
  return validate({
    apiVersion: API_VERSION,
    parse: "parse" in erased ? withContextIfAsked(erased.parse) : (text) => text,
    params,
    parts: PARTS.flatMap((part) => {
      const defined = erased[`part${part}`];
      return defined === undefined ? [] : [toPart(part, defined)];
    }),
    examples: (erased.examples ?? []).map(toExample),
    trace: erased.trace,
    pure: erased.pure,
  });
}

function toParam(given: ParamDefinition | number | string): Param {
  if (typeof given === "string") return { default: given };
  return typeof given === "number"
    ? { min: Number.MIN_SAFE_INTEGER, max: Number.MAX_SAFE_INTEGER, default: given }
    : given;
}

function toPart(part: PartNumber, definition: PartDefinition<unknown>): PartOutline<Strategy> {
  const solver = definition === todo ? () => todo : definition;
  const strategies = typeof solver === "function" ? { default: solver } : (solver ?? {});
  const [first, ...rest] = Object.entries(strategies).map(([name, strategy]): Strategy => {
    const { solve, max, description, source, step }: LimitedSolver<unknown> =
      typeof strategy === "function" ? { solve: strategy } : { ...strategy };
    return { name, solve: withContextIfAsked(solve), max: compact(max), description, source, step };
  });
  if (!first)
    throw new AocError("BAD_PLUGIN", `part${part} must be a function or a record of strategies.`);
  return { part, strategies: [first, ...rest] };
}

function toExample(example: ExampleDefinition, index: number): Example {
  const { input, slow } = example;
  if (typeof input !== "string" && !input?.href?.startsWith("file:")) {
    throw new AocError(
      "BAD_PLUGIN",
      `Example ${index + 1} needs an input: a string, or new URL("example.txt", import.meta.url).`,
    );
  }
  const answers: Partial<Record<PartNumber, string>> = {};
  for (const part of PARTS) {
    const answer = example[`part${part}`];
    try {
      if (answer !== undefined) answers[part] = answerText(answer);
    } catch (error) {
      throw new AocError(
        "BAD_PLUGIN",
        `Example ${index + 1}, part${part}: ${(error as Error).message}`,
      );
    }
  }
  return {
    input: typeof input === "string" ? { text: input } : { url: input.href },
    params: compact(example.params),
    answers,
    slowParts: PARTS.filter((part) => slow === true || slow === `part${part}`),
    benchmark: example.benchmark ?? false,
  };
}

function compact(params: Partial<Params> = {}): Params {
  return Object.fromEntries(
    Object.entries(params).filter(([, value]) => value !== undefined),
  ) as Params;
}
