import { usageError } from "../errors.ts";
import type { Param, ParamValues, PartNumber, PuzzleOutline, StrategyOutline } from "../puzzle.ts";
import { fitsParam, isStringParam } from "../validate.ts";

/** Digits, which underscores may group as in `30_000_000`. */
const PLAIN_INTEGER = /^-?\d+(?:_\d+)*$/;

/**
 * Returns the value of every parameter for a part: its override if it has one, or else its default.
 * An override is checked against its bounds, and may give a number as text.
 */
export function resolveParams(
  puzzle: PuzzleOutline,
  part: PartNumber,
  overrides: ParamValues = {},
): ParamValues {
  const values = new Map<string, number | string>();
  for (const [name, param] of Object.entries(puzzle.params)) {
    values.set(name, defaultOf(param, part));
  }
  for (const [name, given] of Object.entries(overrides)) {
    values.set(name, parseOverride(name, findParam(puzzle, name), given));
  }
  return Object.fromEntries(values);
}

function defaultOf(param: Param, part: PartNumber): number | string {
  return typeof param.default === "object" ? param.default[`part${part}`] : param.default;
}

function findParam({ params }: PuzzleOutline, name: string): Param {
  const names = Object.keys(params);
  if (names.includes(name)) return params[name]!;
  const advice = names.length > 0 ? `Choose from: ${names.join(", ")}.` : "This puzzle has none.";
  throw usageError(`Unknown parameter "${name}". ${advice}`);
}

function parseOverride(name: string, param: Param, given: number | string): number | string {
  if (isStringParam(param)) return given;
  const text = String(given);
  if (!PLAIN_INTEGER.test(text)) {
    throw usageError(`Parameter ${name} must be an integer in plain digits, but is "${text}".`);
  }
  const value = Number(text.replaceAll("_", ""));
  if (fitsParam(value, param)) return value;
  const range = `from ${param.min} to ${param.max}`;
  throw usageError(`Parameter ${name} must be an integer ${range}, but is ${text}.`);
}

/** Returns the strategy's limit that these parameters exceed, such as `turns=100`, if any. */
export function exceededLimit(strategy: StrategyOutline, params: ParamValues): string | undefined {
  for (const [name, max] of Object.entries(strategy.max)) {
    if (Number(params[name]) > max) return `${name}=${max}`;
  }
  return undefined;
}
