import { kindOf } from "./answer.ts";

/**
 * Adds numbers up. Throws if the total passes 2^53, instead of rounding.
 * @example sum([1, 2, 3]) // 6
 */
export function sum(...given: [values: Iterable<number>]): number {
  let total = 0;
  for (const value of listIn(given)) total = checkExact(total + toNumber(value, "bigSum"), "bigSum");
  return total;
}

/**
 * Multiplies numbers. Throws if the product passes 2^53, instead of rounding.
 * @example product([2, 3, 4]) // 24
 */
export function product(...given: [values: Iterable<number>]): number {
  let total = 1;
  for (const value of listIn(given)) total = checkExact(total * toNumber(value, "bigProduct"), "bigProduct");
  return total;
}

/**
 * Adds up integers of any size.
 * @example bigSum([2n ** 60n, 1]) // 1152921504606846977n
 */
export function bigSum(...given: [values: Iterable<number | bigint>]): bigint {
  let total = 0n;
  for (const value of listIn(given)) total += toBigInt(value);
  return total;
}

/**
 * Multiplies integers of any size.
 * @example bigProduct([2 ** 40, 2 ** 20]) // 1152921504606846976n
 */
export function bigProduct(...given: [values: Iterable<number | bigint>]): bigint {
  let total = 1n;
  for (const value of listIn(given)) total *= toBigInt(value);
  return total;
}

/** Other libraries take a callback or several lists, which would be ignored here. An index or a context is harmless. */
function listIn([values, second]: readonly unknown[]): Iterable<unknown> {
  const isList = (value: unknown): boolean => Symbol.iterator in Object(value);
  if (typeof second === "function" || isList(second) || !isList(values))
    throw new TypeError("A sum or a product takes one list, and no function. Map first: sum(items.map(…)).");
  return values as Iterable<unknown>;
}

/** Nothing checks a day's types, so digits in a string and booleans count as their numbers. */
function toNumber(value: unknown, instead: string): number {
  const isSpelled = typeof value === "string" ? value.trim() !== "" : typeof value === "boolean";
  const number = isSpelled ? Number(value) : value;
  if (typeof number === "number" && !Number.isNaN(number)) return checkExact(number, instead);
  if (typeof value === "bigint") throw new TypeError(`${value}n is a bigint, and no number. Use ${instead}.`);
  const shown = typeof value === "string" ? JSON.stringify(value) : kindOf(value);
  throw new TypeError(`A sum or a product got ${shown}, which is no number. Give a flat list of numbers.`);
}

function toBigInt(value: unknown): bigint {
  return typeof value === "bigint" ? value : BigInt(toNumber(value, "BigInt to make it"));
}

function checkExact(value: number, instead: string): number {
  if (Math.abs(value) > Number.MAX_SAFE_INTEGER) {
    throw new RangeError(`${value} is past 2^53, where numbers round. Use ${instead}.`);
  }
  return value;
}
