/** The exact sum. Throws where a sum of numbers would pass 2^53; nothing sums to `0`. */
export function sum(values: Iterable<number>): number;
export function sum(values: Iterable<bigint>): bigint | 0;
export function sum(values: Iterable<number> | Iterable<bigint>): number | bigint {
  return fold("sum", values as Iterable<number>, (a, b) => a + b) ?? 0;
}

/** The exact product. Throws where a product of numbers would pass 2^53; that of nothing is `1`. */
export function product(values: Iterable<number>): number;
export function product(values: Iterable<bigint>): bigint | 1;
export function product(values: Iterable<number> | Iterable<bigint>): number | bigint {
  return fold("product", values as Iterable<number>, (a, b) => a * b) ?? 1;
}

/** Typed for numbers, though the same operators serve bigints. */
function fold(
  name: string,
  values: Iterable<number>,
  step: (a: number, b: number) => number,
): number | undefined {
  let total: number | undefined;
  for (const value of values) {
    total = total === undefined ? value : step(total, value);
    if (typeof total === "number" && Math.abs(total) > Number.MAX_SAFE_INTEGER) {
      throw new RangeError(`The ${name} passes 2^53, where numbers round. Use ${name}(values.map(BigInt)).`);
    }
  }
  return total;
}
