/**
 * Adds numbers up. Throws if the total passes 2^53, instead of rounding.
 * @example sum([1, 2, 3]) // 6
 */
export function sum(values: Iterable<number>): number;
export function sum(values: Iterable<number>, second?: unknown): number {
  refuseCallback(second);
  let total = 0;
  for (const value of values) total = checkExact(total + toNumber(value, "bigSum"), "bigSum");
  return total;
}

/**
 * Multiplies numbers. Throws if the product passes 2^53, instead of rounding.
 * @example product([2, 3, 4]) // 24
 */
export function product(values: Iterable<number>): number;
export function product(values: Iterable<number>, second?: unknown): number {
  refuseCallback(second);
  let total = 1;
  for (const value of values) total = checkExact(total * toNumber(value, "bigProduct"), "bigProduct");
  return total;
}

/**
 * Adds up integers of any size.
 * @example bigSum([2n ** 60n, 1]) // 1152921504606846977n
 */
export function bigSum(values: Iterable<number | bigint>): bigint {
  let total = 0n;
  for (const value of values) total += toBigInt(value);
  return total;
}

/**
 * Multiplies integers of any size.
 * @example bigProduct([2 ** 40, 2 ** 20]) // 1152921504606846976n
 */
export function bigProduct(values: Iterable<number | bigint>): bigint {
  let total = 1n;
  for (const value of values) total *= toBigInt(value);
  return total;
}

/** Other libraries' `sum` takes a callback, which would be ignored here. The index that `map` passes is harmless. */
function refuseCallback(second: unknown): void {
  if (typeof second === "function")
    throw new TypeError("A sum or a product takes no function. Map first: sum(items.map(…)).");
}

let hasWarned = false;

/** Nothing checks a day's types, so digits in a string and booleans count as their numbers. */
function toNumber(value: unknown, instead: string): number {
  if (typeof value === "bigint") throw new TypeError(`${value}n is a bigint, and no number. Use ${instead}.`);
  const number = Number(value);
  // A program may mean to compare the NaN and go on, as with a window that reaches past a list's end.
  if (Number.isNaN(number) && !hasWarned) {
    console.warn(
      "Warning: A sum or a product got something that is no number, and so is NaN. Give a flat list of numbers.",
    );
    hasWarned = true;
  }
  return number;
}

function toBigInt(value: number | bigint): bigint {
  return typeof value === "bigint" ? value : BigInt(checkExact(value, "bigint to compute it"));
}

function checkExact(value: number, instead: string): number {
  if (Math.abs(value) > Number.MAX_SAFE_INTEGER) {
    throw new RangeError(`${value} is past 2^53, where numbers round. Use ${instead}.`);
  }
  return value;
}
