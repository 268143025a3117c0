/** Every result here is exact, or an error. Numbers give a number and bigints a bigint, and the work is done in bigint. */
import { show } from "./checks.ts";

type Integer = number | bigint;
type Like<Given extends Integer> = Given extends number ? number : bigint;

interface Fold {
  (one: number, other: number): number;
  (one: bigint, other: bigint): bigint;
  <Given extends Integer>(values: Iterable<Given>): Like<Given>;
}

/**
 * Returns the greatest common divisor of two integers, or of a list.
 * @example gcd(12, 18) // 6
 */
export const gcd: Fold = /* @__PURE__ */ makeFold(0n, bigGcd);
/**
 * Returns the least common multiple of two integers, or of a list.
 * @example lcm([4, 6, 10]) // 60
 */
export const lcm: Fold = /* @__PURE__ */ makeFold(1n, (a, b) => a && b && abs((a / bigGcd(a, b)) * b));

/**
 * Returns the remainder of a division. Unlike that of `%`, it is never negative.
 * @example mod(-1, 5) // 4
 */
export function mod(value: number, modulus: number): number;
export function mod(value: bigint, modulus: bigint): bigint;
export function mod(value: Integer, modulus: Integer): Integer {
  if (!(modulus > 0)) throw new RangeError(`The modulus ${modulus} must be above 0.`);
  const rest = (checkExact(value) as number) % (checkExact(modulus) as number);
  if (rest < 0) return rest + (modulus as number);
  return Object.is(rest, -0) ? 0 : rest;
}

/**
 * Returns `base ** exponent` modulo `modulus`. A negative exponent gives a power of the modular inverse.
 * @example modPow(7, 8, 20201227) // 5764801
 */
export function modPow<Given extends Integer>(base: Given, exponent: Integer, modulus: Integer): Like<Given> {
  const size = toBigInt(modulus);
  let square = exponent < 0 ? inverse(toBigInt(base), size) : mod(toBigInt(base), size);
  let power = 1n % size;
  for (let left = abs(toBigInt(exponent)); left > 0n; left >>= 1n) {
    if (left & 1n) power = (power * square) % size;
    square = (square * square) % size;
  }
  return toTypeOf(base, power);
}

/**
 * Returns the least non-negative number with these remainders, or throws if there is none. The moduli may share factors.
 * @example chineseRemainder([[2, 3], [3, 5]]) // 8
 */
export function chineseRemainder<Given extends Integer>(
  pairs: Iterable<readonly [remainder: Given, modulus: Given]>,
): Like<Given> {
  const all = [...pairs];
  let [value, period] = [0n, 1n];
  for (const [remainder, modulus, ...rest] of all) {
    if (rest.length > 0)
      throw new TypeError("Give pairs, as in [[remainder, modulus], [remainder, modulus]].");
    const gap = mod(toBigInt(remainder) - value, toBigInt(modulus));
    const shared = bigGcd(period, toBigInt(modulus));
    if (gap % shared !== 0n)
      throw new RangeError(
        `No number leaves ${remainder} modulo ${modulus} and also the remainders before it.`,
      );
    const fresh = toBigInt(modulus) / shared;
    value += period * mod((gap / shared) * inverse(period / shared, fresh), fresh);
    period *= fresh;
  }
  return toTypeOf(all[0]?.[0], value);
}

function makeFold(start: bigint, combine: (a: bigint, b: bigint) => bigint): Fold {
  return ((...given: (Integer | Iterable<Integer>)[]) => {
    // As a callback, the function also gets an index and the array, or a context, which it must ignore.
    const [first, second, , array] = given;
    const isList = typeof first === "object" && !Array.isArray(second);
    const values = (isList ? [...first] : typeof array === "object" ? [first, second] : given) as Integer[];
    return toTypeOf(values[0], values.map(toBigInt).reduce(combine, start));
  }) as Fold;
}

function bigGcd(one: bigint, other: bigint): bigint {
  let [a, b] = [one, other];
  while (b !== 0n) [a, b] = [b, a % b];
  return abs(a);
}

function inverse(value: bigint, modulus: bigint): bigint {
  let [a, b, x, y] = [mod(value, modulus), modulus, 1n, 0n];
  while (b !== 0n) [a, b, x, y] = [b, a % b, y, x - (a / b) * y];
  if (a !== 1n) throw new RangeError(`${value} has no inverse modulo ${modulus}.`);
  return mod(x, modulus);
}

function abs(value: bigint): bigint {
  return value < 0n ? -value : value;
}

function toBigInt(value: Integer): bigint {
  return BigInt(checkExact(value));
}

function checkExact(value: Integer): Integer {
  if (typeof value === "bigint" || Number.isSafeInteger(value)) return value;
  throw new RangeError(`A safe integer is needed, and this is ${show(value)}. Past 2^53, use bigint.`);
}

function toTypeOf<Given extends Integer>(given: Given | undefined, result: bigint): Like<Given> {
  if (typeof given === "bigint") return result as Like<Given>;
  if (result <= Number.MAX_SAFE_INTEGER) return Number(result) as Like<Given>;
  throw new RangeError(`${result} is past 2^53, where numbers round. Give bigints to get one.`);
}
