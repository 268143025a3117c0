export { bigProduct, bigSum, product, sum } from "./arithmetic.ts";
export {
  type Answer,
  type ExampleDefinition,
  type LimitedSolver,
  type ParamDefinition,
  type Params,
  type ParseContext,
  type PartDefinition,
  type Progress,
  type PuzzleDefinition,
  type SolveContext,
  type Solver,
  type Step,
  type Strategies,
  type Todo,
  type TraceContext,
  type TraceRow,
  type Tracer,
  todo,
} from "./contract.ts";
export { definePuzzle } from "./define-puzzle.ts";
export { InputError } from "./errors.ts";
export { readLetters } from "./letters/read-letters.ts";
export {
  type BigIntegerListOptions,
  bigIntegerList,
  type IntegerListOptions,
  integerList,
  integers,
  type ListParser,
} from "./parse/integer-list.ts";
export { blocks, grid, lines, paddedGrid } from "./parse/layout.ts";
export { bigIntegersIn, integer, integersIn } from "./parse/prose.ts";
export type { Puzzle } from "./puzzle.ts";
