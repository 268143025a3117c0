/** Throws where it would pass 2^53, instead of rounding. */
export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total = exact(total + value, "bigSum");
  return total;
}

/** Throws where it would pass 2^53, instead of rounding. */
export function product(values: Iterable<number>): number {
  let total = 1;
  for (const value of values) total = exact(total * value, "bigProduct");
  return total;
}

export function bigSum(values: Iterable<number | bigint>): bigint {
  let total = 0n;
  for (const value of values) total += toBigInt(value);
  return total;
}

export function bigProduct(values: Iterable<number | bigint>): bigint {
  let total = 1n;
  for (const value of values) total *= toBigInt(value);
  return total;
}

function toBigInt(value: number | bigint): bigint {
  return typeof value === "bigint" ? value : BigInt(exact(value, "bigint to compute it"));
}

function exact(value: number, instead: string): number {
  if (Math.abs(value) > Number.MAX_SAFE_INTEGER) {
    throw new RangeError(`${value} is past 2^53, where numbers round. Use ${instead}.`);
  }
  return value;
}
