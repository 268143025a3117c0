/** Turns the many short forms that a day may use into the one form that hosts run: a `Puzzle`. */
import { answerText } from "./answer.ts";
import {
  type ExampleDefinition,
  type LimitedSolver,
  type ParamDefinition,
  type Params,
  type PartDefinition,
  type PuzzleDefinition,
  type ShortDefinition,
  type Solver,
  type Strategies,
  todo,
} from "./contract.ts";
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
import { pluginError, validate } from "./validate.ts";

/**
 * Defines a day. Make the result the default export of the day's main file. The types of the
 * solvers' arguments are inferred from `parse` and `params`.
 * @example export default definePuzzle({ parse: integers, part1: (depths) => sum(depths) });
 */
export function definePuzzle<Input = string, Name extends string = never, Declared = unknown>(
  definition: ShortDefinition<Input, Name, Declared>,
): Puzzle {
  // The day's own types can be forgotten here, because a host gives a solver only what `parse`
  // has returned and what `params` declares.
  const day = definition as unknown as PuzzleDefinition<unknown, string>;
  const params = Object.entries(day.params ?? {}).map(([name, param]) => [name, toParam(param)]);
  const definedParts = PARTS.filter((part) => day[`part${part}`] !== undefined);
  const puzzle: Puzzle = {
    apiVersion: API_VERSION,
    // Only a missing `parse` gets the default. `validate` refuses one that is set to `undefined`.
    parse: "parse" in day ? withContextIfAsked(day.parse) : (text) => text,
    params: Object.fromEntries(params),
    parts: definedParts.map((part) => toPart(part, day[`part${part}`]!)),
    examples: (day.examples ?? []).map(toExample),
    trace: day.trace,
    pure: day.pure,
  };
  validate(puzzle);
  return puzzle;
}

function toParam(given: ParamDefinition | number | string): Param {
  if (typeof given === "string") return { default: given };
  if (typeof given === "number") {
    return { min: Number.MIN_SAFE_INTEGER, max: Number.MAX_SAFE_INTEGER, default: given };
  }
  return given;
}

function toPart(part: PartNumber, definition: PartDefinition<unknown>): PartOutline<Strategy> {
  const named = Object.entries(strategiesByName(definition));
  const [first, ...rest] = named.map(([name, strategy]) => toStrategy(name, strategy));
  if (!first) throw pluginError(`part${part} must be a function or a record of strategies.`);
  return { part, strategies: [first, ...rest] };
}

/** A part that is one solver, or `todo`, has one strategy, which is named "default". */
function strategiesByName(definition: PartDefinition<unknown>): Strategies<unknown> {
  if (definition === todo) return { default: () => todo };
  if (typeof definition === "function") return { default: definition };
  return (definition as Strategies<unknown> | null) ?? {};
}

function toStrategy(name: string, given: Solver<unknown> | LimitedSolver<unknown>): Strategy {
  // Spreading makes an object of any value, so that `validate` gets to name a wrong one.
  const { solve, max, description, source, step }: LimitedSolver<unknown> =
    typeof given === "function" ? { solve: given } : { ...given };
  return {
    name,
    solve: withContextIfAsked(solve),
    max: withoutUndefined(max),
    description,
    source,
    step,
  };
}

function toExample(example: ExampleDefinition, index: number): Example {
  const subject = `Example ${index + 1}`;
  const { slow } = example;
  return {
    input: toExampleInput(example.input, subject),
    params: withoutUndefined(example.params),
    answers: toAnswers(example, subject),
    slowParts: PARTS.filter((part) => slow === true || slow === `part${part}`),
    benchmark: example.benchmark ?? false,
  };
}

function toExampleInput(input: ExampleDefinition["input"], subject: string): Example["input"] {
  if (typeof input === "string") return { text: input };
  if (input?.href?.startsWith("file:")) return { url: input.href };
  const forms = 'a string, or new URL("example.txt", import.meta.url)';
  throw pluginError(`${subject} needs an input: ${forms}.`);
}

function toAnswers(example: ExampleDefinition, subject: string): Example["answers"] {
  const answers: Partial<Record<PartNumber, string>> = {};
  for (const part of PARTS) {
    const answer = example[`part${part}`];
    if (answer === undefined) continue;
    try {
      answers[part] = answerText(answer);
    } catch (error) {
      throw pluginError(`${subject}, part${part}: ${(error as Error).message}`);
    }
  }
  return answers;
}

function withoutUndefined(params: Partial<Params> = {}): Params {
  const defined = Object.entries(params).filter(([, value]) => value !== undefined);
  return Object.fromEntries(defined) as Params;
}
