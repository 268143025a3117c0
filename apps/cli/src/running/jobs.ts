import {
  exceededLimit,
  type Input,
  type Job,
  type ParamValues,
  type PartOutline,
  type PuzzleOutline,
  resolveParams,
  strategiesWithinLimits,
  usageError,
} from "@aoc-workbench/core/host";

/** Plans a part on an input, with its default strategy and parameters. */
export function defaultJob(puzzle: PuzzleOutline, outline: PartOutline, input: Input): Job {
  const { part } = outline;
  const params = resolveParams(puzzle, part);
  return { part, strategy: chooseStrategy(outline, params), input, params, expected: undefined };
}

/** A part that lacks the wanted strategy uses its default, since often only one part has several. */
export function chooseStrategy({ strategies }: PartOutline, params: ParamValues, wanted?: string): string {
  const strategy = strategies.find(({ name }) => name === wanted) ?? strategies[0];
  const limit = exceededLimit(strategy, params);
  if (limit === undefined) return strategy.name;
  const others = strategiesWithinLimits(strategies, params).map(({ name }) => name);
  const alternative = others.length > 0 ? `, or choose from: ${others.join(", ")}` : "";
  throw usageError(`The strategy ${strategy.name} stops at ${limit}. Lower the parameter${alternative}.`);
}
