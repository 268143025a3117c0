/** Checks a puzzle for the mistakes that types can't catch, or that plain JavaScript gets past them. */
import type { ParamDefinition, Step } from "./contract.ts";
import { AocError } from "./errors.ts";
import type { Param, ParamValues, Puzzle } from "./puzzle.ts";

export function validate(puzzle: Puzzle): Puzzle {
  assert(
    typeof puzzle.parse === "function",
    "parse must be a function, such as core's lines or integers.",
  );
  assert(typeof (puzzle.pure ?? false) === "boolean", "pure must be true or false.");

  const params = Object.entries(puzzle.params);
  for (const [name, param] of params) {
    assert(
      isStringParam(param) || declaredValues(param).every((value) => fitsParam(value, param)),
      `Parameter ${name} must be an integer or a string, or have an integer min and max with its default and sweep between them.`,
    );
  }
  assert(
    params.filter(([, param]) => param.sweep).length <= 1,
    "Only one parameter may have sweep.",
  );

  for (const { part, strategies } of puzzle.parts) {
    for (const { name, solve, max, source = "", step } of strategies) {
      const owner = `Strategy ${name} of part${part}`;
      assert(typeof solve === "function", `${owner} must be a function or { solve }.`);
      assertDeclared(puzzle, max, owner);
      assert(
        typeof source === "string",
        `${owner} must have a path as its source, such as "fast.ts".`,
      );
      if (step !== undefined) assertStep(puzzle, step, name, owner);
    }
  }

  for (const [index, example] of puzzle.examples.entries()) {
    assertDeclared(puzzle, example.params, `Example ${index + 1}`);
  }
  assert(
    puzzle.examples.filter(({ benchmark }) => benchmark).length <= 1,
    "Only one example may have benchmark.",
  );
  return puzzle;
}

function declaredValues({ min, max, default: value, sweep }: ParamDefinition): number[] {
  const defaults = typeof value === "object" ? [value.part1, value.part2] : [value];
  return [min, max, ...defaults, ...(typeof sweep === "object" ? [sweep.from, sweep.to] : [])];
}

export function isStringParam(param: Param): param is Exclude<Param, ParamDefinition> {
  return typeof param?.default === "string";
}

export function fitsParam(value: number | string, param: Param): boolean {
  if (isStringParam(param)) return typeof value === "string";
  return (
    typeof value === "number" &&
    Number.isSafeInteger(value) &&
    value >= param.min &&
    value <= param.max
  );
}

/** A step may start from a strategy that only the other part has, since a slow one is often left out of part 2. */
function assertStep({ parts }: Puzzle, step: Step, name: string, owner: string): void {
  const hasChange = typeof step?.change === "string" && step.change.trim() !== "";
  assert(
    hasChange,
    `${owner} needs a step such as { from: "map", change: "dropping the hashing" }.`,
  );
  const names = parts.flatMap(({ strategies }) => strategies.map((strategy) => strategy.name));
  assert(
    step.from !== name && names.includes(step.from),
    `${owner} has a step from "${step.from}". Name another of the day's strategies.`,
  );
}

function assertDeclared(puzzle: Puzzle, values: ParamValues, owner: string): void {
  for (const [name, value] of Object.entries(values)) {
    const param = puzzle.params[name];
    assert(
      param !== undefined,
      `${owner} names the parameter ${name}, which params doesn't declare.`,
    );
    const problem = isStringParam(param)
      ? "which is no string"
      : `outside ${param.min} to ${param.max}`;
    assert(fitsParam(value, param), `${owner} sets ${name} to ${value}, ${problem}.`);
  }
}

function assert(condition: boolean, message: string): asserts condition {
  if (!condition) throw new AocError("BAD_PLUGIN", message);
}
