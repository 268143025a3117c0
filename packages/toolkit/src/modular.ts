import {
  abs,
  checkExact,
  type Integer,
  isInt32,
  isSafe,
  remainder,
  type SameType,
  toBigInt,
  toSameType,
} from "./exact.ts";

/** Up to this modulus, the product of two remainders is a safe integer. */
const MAX_SMALL_MODULUS = 94_906_265;

/**
 * Returns the remainder of a division. Unlike that of `%`, it is never negative.
 * @example mod(-1, 5) // 4
 */
export function mod(value: number, modulus: number): number;
export function mod(value: bigint, modulus: bigint): bigint;
export function mod(value: Integer, modulus: Integer): Integer {
  if (!(isInt32(value) && isInt32(modulus) && modulus > 0)) return largeMod(value, modulus);
  const rest = ((value | 0) % (modulus | 0)) | 0;
  // `rest >> 31` is all ones if `rest` is negative. So this adds the modulus just then, with no
  // branch for the processor to mispredict.
  return (rest + ((rest >> 31) & modulus)) | 0;
}

/** Handles all but 32-bit integers, which keeps `mod` small enough for V8 to inline. */
function largeMod(value: Integer, modulus: Integer): Integer {
  if (!(modulus > 0)) throw new RangeError(`The modulus ${modulus} must be above 0.`);
  // The casts are for the type checker: `%` and `+` work on two bigints as on two numbers.
  const rest =
    isSafe(value) && isSafe(modulus)
      ? remainder(value, modulus)
      : (checkExact(value) as number) % (checkExact(modulus) as number);
  return rest < 0 ? rest + (modulus as number) : rest;
}

/**
 * Returns `base ** exponent` modulo `modulus`. A negative exponent gives a power of the modular
 * inverse.
 * @example modPow(7, 8, 20201227) // 5764801
 */
export function modPow<Given extends Integer>(
  base: Given,
  exponent: Integer,
  modulus: Integer,
): SameType<Given> {
  const areNumbers = isSafe(base) && isSafe(exponent) && isSafe(modulus);
  if (areNumbers && exponent >= 0 && modulus <= MAX_SMALL_MODULUS) {
    return smallPower(mod(base, modulus), exponent, modulus) as SameType<Given>;
  }
  const bigModulus = toBigInt(modulus);
  const bigBase = toBigInt(base);
  let square = exponent < 0 ? inverse(bigBase, bigModulus) : mod(bigBase, bigModulus);
  let power = 1n % bigModulus;
  for (let left = abs(toBigInt(exponent)); left > 0n; left >>= 1n) {
    if (left & 1n) power = (power * square) % bigModulus;
    square = (square * square) % bigModulus;
  }
  return toSameType(base, power);
}

/** Raises to a power by repeated squaring, as `modPow` does, but without the cost of bigints. */
function smallPower(base: number, exponent: number, modulus: number): number {
  let square = base;
  let power = 1 % modulus;
  for (let left = exponent; left > 0; left = Math.floor(left / 2)) {
    if (left & 1) power = remainder(power * square, modulus);
    square = remainder(square * square, modulus);
  }
  return power;
}

/**
 * Returns the least non-negative number with these remainders, or throws if there is none. The
 * moduli may share factors.
 * @example chineseRemainder([[2, 3], [3, 5]]) // 8
 */
export function chineseRemainder<Given extends Integer>(
  pairs: Iterable<readonly [remainder: Given, modulus: Given]>,
): SameType<Given> {
  let firstGiven: Given | undefined;
  // The numbers that fit all pairs so far are `value` plus any multiple of `period`.
  let value = 0n;
  let period = 1n;
  for (const pair of pairs) {
    if (pair.length !== 2) {
      throw new TypeError("Give pairs, as in [[remainder, modulus], [remainder, modulus]].");
    }
    firstGiven ??= pair[0];
    const modulus = toBigInt(pair[1]);
    // To fit this pair too, `value` must gain `gap`, modulo `modulus`, by adding whole periods.
    const gap = mod(toBigInt(pair[0]) - value, modulus);
    const { divisor, factor } = extendedGcd(period % modulus, modulus);
    if (gap % divisor !== 0n) {
      throw new RangeError(
        `No number leaves ${pair[0]} modulo ${modulus} and also the remainders before it.`,
      );
    }
    const periodGrowth = modulus / divisor;
    const periodsToAdd = mod((gap / divisor) * factor, periodGrowth);
    value += period * periodsToAdd;
    period *= periodGrowth;
  }
  return toSameType(firstGiven, value);
}

function inverse(value: bigint, modulus: bigint): bigint {
  const { divisor, factor } = extendedGcd(mod(value, modulus), modulus);
  if (divisor !== 1n) throw new RangeError(`${value} has no inverse modulo ${modulus}.`);
  return mod(factor, modulus);
}

/** Returns the greatest common divisor, and a factor with `value * factor ≡ divisor`. */
function extendedGcd(value: bigint, modulus: bigint): { divisor: bigint; factor: bigint } {
  let divisor = value;
  let nextDivisor = modulus;
  let factor = 1n;
  let nextFactor = 0n;
  while (nextDivisor !== 0n) {
    const quotient = divisor / nextDivisor;
    const rest = divisor - quotient * nextDivisor;
    const restFactor = factor - quotient * nextFactor;
    divisor = nextDivisor;
    factor = nextFactor;
    nextDivisor = rest;
    nextFactor = restFactor;
  }
  return { divisor, factor };
}
