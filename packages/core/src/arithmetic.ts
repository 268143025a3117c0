import { kindOf } from "./answer.ts";

/**
 * Adds numbers up. Throws if the total passes 2^53, instead of rounding.
 * @example sum([1, 2, 3]) // 6
 */
export function sum(values: Iterable<number>): number;
export function sum(values: unknown, second?: unknown): number {
  let total = 0;
  for (const value of listIn(values, second)) total = checkExact(total + toNumber(value, "bigSum"), "bigSum");
  return total;
}

/**
 * Multiplies numbers. Throws if the product passes 2^53, instead of rounding.
 * @example product([2, 3, 4]) // 24
 */
export function product(values: Iterable<number>): number;
export function product(values: unknown, second?: unknown): number {
  let total = 1;
  for (const value of listIn(values, second))
    total = checkExact(total * toNumber(value, "bigProduct"), "bigProduct");
  return total;
}

/**
 * Adds up integers of any size.
 * @example bigSum([2n ** 60n, 1]) // 1152921504606846977n
 */
export function bigSum(values: Iterable<number | bigint>): bigint;
export function bigSum(values: unknown, second?: unknown): bigint {
  let total = 0n;
  for (const value of listIn(values, second)) total += toBigInt(value);
  return total;
}

/**
 * Multiplies integers of any size.
 * @example bigProduct([2 ** 40, 2 ** 20]) // 1152921504606846976n
 */
export function bigProduct(values: Iterable<number | bigint>): bigint;
export function bigProduct(values: unknown, second?: unknown): bigint {
  let total = 1n;
  for (const value of listIn(values, second)) total *= toBigInt(value);
  return total;
}

/** Other libraries take a callback or several lists, which would be ignored here. An index or a context is harmless. */
function listIn(values: unknown, second: unknown): Iterable<unknown> {
  if (isList(values) && typeof second !== "function" && !isList(second)) return values;
  throw new TypeError("A sum or a product takes one list, and no function. Map first: sum(items.map(…)).");
}

function isList(value: unknown): value is Iterable<unknown> {
  return (value as Iterable<unknown> | undefined)?.[Symbol.iterator] !== undefined;
}

function toNumber(value: unknown, instead: string): number {
  const isExact = typeof value === "number" && Math.abs(value) <= Number.MAX_SAFE_INTEGER;
  return isExact ? value : checkExact(convert(value, instead), instead);
}

/** Nothing checks a day's types, so digits in a string and booleans count as their numbers. */
function convert(value: unknown, instead: string): number {
  const isSpelled = typeof value === "string" ? value.trim() !== "" : typeof value === "boolean";
  const number = isSpelled ? Number(value) : value;
  if (typeof number === "number" && !Number.isNaN(number)) return number;
  if (typeof value === "bigint") throw new TypeError(`${value}n is a bigint, and no number. Use ${instead}.`);
  const shown = typeof value === "string" ? JSON.stringify(value) : kindOf(value);
  throw new TypeError(`A sum or a product got ${shown}, which is no number. Give a flat list of numbers.`);
}

function toBigInt(value: unknown): bigint {
  return typeof value === "bigint" ? value : BigInt(toNumber(value, "BigInt to make it"));
}

function checkExact(value: number, instead: string): number {
  if (Math.abs(value) <= Number.MAX_SAFE_INTEGER) return value;
  throw new RangeError(`${value} is past 2^53, where numbers round. Use ${instead}.`);
}
