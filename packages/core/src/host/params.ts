import { usageError } from "../errors.ts";
import type { ParamValues, PartNumber, PuzzleOutline, StrategyOutline } from "../puzzle.ts";
import { fitsParam, isStringParam } from "../validate.ts";

/** Returns a part's defaults with `overrides` applied, checked against their bounds. A number may be given as text. */
export function resolveParams(
  puzzle: PuzzleOutline,
  part: PartNumber,
  overrides: ParamValues = {},
): ParamValues {
  const defaults = Object.entries(puzzle.params).map(([name, { default: defaultValue }]) => [
    name,
    typeof defaultValue === "object" ? defaultValue[`part${part}`] : defaultValue,
  ]);
  const given = Object.entries(overrides).map(([name, value]) => [
    name,
    parseOverride(puzzle, name, value),
  ]);
  return Object.fromEntries([...defaults, ...given]);
}

function parseOverride(
  { params }: PuzzleOutline,
  name: string,
  given: number | string,
): number | string {
  const names = Object.keys(params);
  const param = names.includes(name) ? params[name] : undefined;
  if (!param)
    throw usageError(
      `Unknown parameter "${name}". ${names.length > 0 ? `Choose from: ${names.join(", ")}.` : "This puzzle has none."}`,
    );
  if (isStringParam(param)) return given;
  if (!/^-?\d+(?:_\d+)*$/.test(`${given}`))
    throw usageError(`Parameter ${name} must be an integer in plain digits, but is "${given}".`);
  const value = Number(`${given}`.replaceAll("_", ""));
  if (fitsParam(value, param)) return value;
  throw usageError(
    `Parameter ${name} must be an integer from ${param.min} to ${param.max}, but is ${given}.`,
  );
}

/** Returns the strategy's limit that these parameters exceed, such as `turns=100`, if there is one. */
export function exceededLimit(strategy: StrategyOutline, params: ParamValues): string | undefined {
  return Object.entries(strategy.max)
    .find(([name, max]) => Number(params[name]) > max)
    ?.join("=");
}
