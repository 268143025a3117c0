/**
 * Checks a puzzle when it is defined. A day runs without a type check, and may be plain JavaScript,
 * so even what the types promise is checked here.
 */
import type { ParamDefinition, Step } from "./contract.ts";
import { AocError } from "./errors.ts";
import type { Param, ParamValues, PartNumber, Puzzle, Strategy } from "./puzzle.ts";

/** Throws an error that names the puzzle's first mistake, if it has one. */
export function validate(puzzle: Puzzle): void {
  if (typeof puzzle.parse !== "function") {
    throw pluginError("parse must be a function, such as core's lines or integers.");
  }
  if (typeof (puzzle.pure ?? false) !== "boolean") throw pluginError("pure must be true or false.");
  checkParams(puzzle);
  for (const { part, strategies } of puzzle.parts) {
    for (const strategy of strategies) checkStrategy(puzzle, part, strategy);
  }
  checkExamples(puzzle);
}

export function pluginError(message: string): AocError {
  return new AocError("BAD_PLUGIN", message);
}

export function isStringParam(param: Param): param is Exclude<Param, ParamDefinition> {
  return typeof param?.default === "string";
}

/** Whether a value has the parameter's type, and lies within its bounds. */
export function fitsParam(value: number | string, param: Param): boolean {
  if (isStringParam(param)) return typeof value === "string";
  if (typeof value !== "number" || !Number.isSafeInteger(value)) return false;
  return value >= param.min && value <= param.max;
}

function checkParams(puzzle: Puzzle): void {
  const params = Object.entries(puzzle.params);
  for (const [name, param] of params) {
    if (isStringParam(param)) continue;
    if (!numbersIn(param).every((value) => fitsParam(value, param))) {
      const longForm = "an integer min and max with its default and sweep between them";
      throw pluginError(`Parameter ${name} must be an integer or a string, or have ${longForm}.`);
    }
  }
  const swept = params.filter(([, param]) => param.sweep);
  if (swept.length > 1) throw pluginError("Only one parameter may have sweep.");
}

/** Lists every number in a parameter's declaration. */
function numbersIn({ min, max, default: defaultValue, sweep }: ParamDefinition): number[] {
  const numbers = [min, max];
  if (typeof defaultValue === "object") numbers.push(defaultValue.part1, defaultValue.part2);
  else numbers.push(defaultValue);
  if (typeof sweep === "object") numbers.push(sweep.from, sweep.to);
  return numbers;
}

function checkStrategy(puzzle: Puzzle, part: PartNumber, strategy: Strategy): void {
  const { name, solve, max, source, step } = strategy;
  const subject = `Strategy ${name} of part${part}`;
  if (typeof solve !== "function") throw pluginError(`${subject} must be a function or { solve }.`);
  checkParamValues(puzzle, max, subject);
  if (source !== undefined && typeof source !== "string") {
    throw pluginError(`${subject} must have a path as its source, such as "fast.ts".`);
  }
  if (step !== undefined) checkStep(puzzle, step, name, subject);
}

function checkStep({ parts }: Puzzle, step: Step, ownName: string, subject: string): void {
  const hasChange = typeof step?.change === "string" && step.change.trim() !== "";
  if (!hasChange) {
    const sample = '{ from: "map", change: "dropping the hashing" }';
    throw pluginError(`${subject} needs a step such as ${sample}.`);
  }
  // The strategies of both parts count, since a slow one is often left out of part 2.
  const names = parts.flatMap(({ strategies }) => strategies.map(({ name }) => name));
  if (step.from === ownName || !names.includes(step.from)) {
    const advice = "Name another of the day's strategies.";
    throw pluginError(`${subject} has a step from "${step.from}". ${advice}`);
  }
}

function checkExamples(puzzle: Puzzle): void {
  for (const [index, example] of puzzle.examples.entries()) {
    checkParamValues(puzzle, example.params, `Example ${index + 1}`);
  }
  const forBenchmarks = puzzle.examples.filter(({ benchmark }) => benchmark);
  if (forBenchmarks.length > 1) throw pluginError("Only one example may have benchmark.");
}

/** Checks that each value belongs to a declared parameter, and fits it. */
function checkParamValues(puzzle: Puzzle, values: ParamValues, subject: string): void {
  for (const [name, value] of Object.entries(values)) {
    const param = puzzle.params[name];
    if (param === undefined) {
      throw pluginError(`${subject} names the parameter ${name}, which params doesn't declare.`);
    }
    if (fitsParam(value, param)) continue;
    const problem = isStringParam(param)
      ? "which is no string"
      : `outside ${param.min} to ${param.max}`;
    throw pluginError(`${subject} sets ${name} to ${value}, ${problem}.`);
  }
}
