import { usageError } from "../errors.ts";
import type { ParamValues, PartNumber, PuzzleOutline, StrategyOutline } from "../puzzle.ts";
import { fits, isWord } from "../validate.ts";

/** A part's defaults with `overrides` applied, checked against the declared bounds. A number may come as typed. */
export function resolveParams(
  puzzle: PuzzleOutline,
  part: PartNumber,
  overrides: ParamValues = {},
): ParamValues {
  const defaults = Object.entries(puzzle.params).map(([name, { default: usual }]) => [
    name,
    typeof usual === "object" ? usual[`part${part}`] : usual,
  ]);
  const given = Object.entries(overrides).map(([name, value]) => [name, checked(puzzle, name, value)]);
  return Object.fromEntries([...defaults, ...given]);
}

function checked({ params }: PuzzleOutline, name: string, given: number | string): number | string {
  const names = Object.keys(params);
  const param = names.includes(name) ? params[name] : undefined;
  if (!param)
    throw usageError(
      `Unknown parameter "${name}". ${names.length > 0 ? `Choose from: ${names.join(", ")}.` : "This puzzle has none."}`,
    );
  if (isWord(param)) return given;
  if (!/^-?\d+(?:_\d+)*$/.test(`${given}`))
    throw usageError(`Parameter ${name} must be an integer in plain digits, but is "${given}".`);
  const value = Number(`${given}`.replaceAll("_", ""));
  if (fits(value, param)) return value;
  throw usageError(
    `Parameter ${name} must be an integer from ${param.min} to ${param.max}, but is ${given}.`,
  );
}

/** The limit that these parameters would take a strategy past, such as `turns=100`, if any. */
export function exceededLimit(strategy: StrategyOutline, params: ParamValues): string | undefined {
  return Object.entries(strategy.max)
    .find(([name, max]) => Number(params[name]) > max)
    ?.join("=");
}

/** Those whose limits admit these parameters. */
export function strategiesWithinLimits(
  strategies: readonly StrategyOutline[],
  params: ParamValues,
): StrategyOutline[] {
  return strategies.filter((strategy) => !exceededLimit(strategy, params));
}
