/** Catches what types can't, or what a plugin in plain JavaScript gets past them. */
import type { ParamDefinition } from "./contract.ts";
import { AocError } from "./errors.ts";
import type { Param, ParamValues, Puzzle } from "./puzzle.ts";

export function validate(puzzle: Puzzle): Puzzle {
  demand(typeof puzzle.parse === "function", "parse must be a function, such as core's lines or integers.");

  const params = Object.entries(puzzle.params);
  for (const [name, param] of params) {
    demand(
      isWord(param) || declaredValues(param).every((value) => fits(value, param)),
      `Parameter ${name} must be an integer or a string, or have an integer min and max with its default and sweep between them.`,
    );
  }
  demand(params.filter(([, param]) => param.sweep).length <= 1, "Only one parameter may have sweep.");

  for (const { part, strategies } of puzzle.parts) {
    for (const { name, solve, max } of strategies) {
      demand(typeof solve === "function", `Strategy ${name} of part${part} must be a function or { solve }.`);
      demandDeclared(puzzle, max, `Strategy ${name} of part${part}`);
    }
  }

  for (const [index, example] of puzzle.examples.entries()) {
    demandDeclared(puzzle, example.params, `Example ${index + 1}`);
  }
  demand(
    puzzle.examples.filter(({ benchmark }) => benchmark).length <= 1,
    "Only one example may have benchmark.",
  );
  return puzzle;
}

function declaredValues({ min, max, default: usual, sweep }: ParamDefinition): number[] {
  const defaults = typeof usual === "object" ? [usual.part1, usual.part2] : [usual];
  return [min, max, ...defaults, ...(typeof sweep === "object" ? [sweep.from, sweep.to] : [])];
}

export function isWord(param: Param): param is Exclude<Param, ParamDefinition> {
  return typeof param?.default === "string";
}

export function fits(value: number | string, param: Param): boolean {
  if (isWord(param)) return typeof value === "string";
  return typeof value === "number" && Number.isSafeInteger(value) && value >= param.min && value <= param.max;
}

function demandDeclared(puzzle: Puzzle, values: ParamValues, owner: string): void {
  for (const [name, value] of Object.entries(values)) {
    const param = puzzle.params[name];
    demand(param !== undefined, `${owner} names the parameter ${name}, which params doesn't declare.`);
    const fault = isWord(param) ? "which is no string" : `outside ${param.min} to ${param.max}`;
    demand(fits(value, param), `${owner} sets ${name} to ${value}, ${fault}.`);
  }
}

function demand(holds: boolean, otherwise: string): asserts holds {
  if (!holds) throw new AocError("BAD_PLUGIN", otherwise);
}
