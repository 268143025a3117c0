import type { Params } from "../contract.ts";
import { AocError } from "../errors.ts";
import type { PartNumber, PuzzleOutline, StrategyOutline } from "../puzzle.ts";
import { fits } from "../validate.ts";

/** A part's defaults with `overrides` applied, checked against the declared bounds. */
export function resolveParams(puzzle: PuzzleOutline, part: PartNumber, overrides: Params = {}): Params {
  const names = Object.keys(puzzle.params);
  for (const [name, value] of Object.entries(overrides)) {
    const param = names.includes(name) ? puzzle.params[name] : undefined;
    if (!param) {
      const choices = names.length > 0 ? `Choose from: ${names.join(", ")}.` : "This puzzle has none.";
      throw new AocError("BAD_USAGE", `Unknown parameter "${name}". ${choices}`);
    }
    if (!fits(value, param)) {
      const range = `${param.min} to ${param.max}`;
      throw new AocError("BAD_USAGE", `Parameter ${name} must be an integer from ${range}, but is ${value}.`);
    }
  }
  const defaults = Object.entries(puzzle.params).map(([name, { default: usual }]) => [
    name,
    typeof usual === "number" ? usual : usual[`part${part}`],
  ]);
  return { ...Object.fromEntries(defaults), ...overrides };
}

/** The limit that these parameters would take a strategy past, such as `turns=100`, if any. */
export function exceededLimit(strategy: StrategyOutline, params: Params): string | undefined {
  return Object.entries(strategy.max)
    .find(([name, max]) => params[name]! > max)
    ?.join("=");
}

/** Those whose limits admit these parameters. */
export function ableStrategies(strategies: readonly StrategyOutline[], params: Params): StrategyOutline[] {
  return strategies.filter((strategy) => !exceededLimit(strategy, params));
}
