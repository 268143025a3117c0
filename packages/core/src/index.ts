export { bigProduct, bigSum, product, sum } from "./arithmetic.ts";
export * from "./contract.ts";
export { definePuzzle } from "./define-puzzle.ts";
export { InputError } from "./errors.ts";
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
