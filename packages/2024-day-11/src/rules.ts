import { type Whole, whole } from "./whole.ts";

/**
 * A stone below this can be changed in plain numbers. If it doesn't split, it has 11 digits at
 * most, so its product with 2024 stays under 2^53.
 */
export const PLAIN_LIMIT = 1e12;

/** By about this blink, one stone has become 2^53 of them. So longer runs don't try doubles. */
export const MAX_BLINKS_IN_DOUBLES = 90;

/** What one stone becomes at a blink. */
export function change(stone: bigint): [bigint] | [bigint, bigint] {
  if (stone === 0n) return [1n];
  const digits = String(stone);
  if (digits.length % 2 === 1) return [stone * 2024n];
  const middle = digits.length / 2;
  return [BigInt(digits.slice(0, middle)), BigInt(digits.slice(middle))];
}

/** Does what `change` does by arithmetic, with no bigint and no string unless the stone is huge. */
export function changeQuickly(stone: Whole): Whole[] {
  if (typeof stone !== "number" || stone >= PLAIN_LIMIT) return change(BigInt(stone)).map(whole);
  const divisor = splitDivisor(stone);
  if (divisor === 0) return [stone === 0 ? 1 : stone * 2024];
  return [Math.floor(stone / divisor), stone % divisor];
}

/**
 * Returns the power of ten that splits a stone's digits into halves, or 0 if their count is odd.
 * That holds for stones below `PLAIN_LIMIT`. A few comparisons are faster than counting the digits.
 */
export function splitDivisor(stone: number): number {
  if (stone < 1e4) {
    if (stone < 10) return 0;
    if (stone < 100) return 10;
    return stone < 1e3 ? 0 : 100;
  }
  if (stone < 1e8) {
    if (stone < 1e5) return 0;
    if (stone < 1e6) return 1e3;
    return stone < 1e7 ? 0 : 1e4;
  }
  if (stone < 1e9) return 0;
  if (stone < 1e10) return 1e5;
  return stone < 1e11 ? 0 : 1e6;
}
