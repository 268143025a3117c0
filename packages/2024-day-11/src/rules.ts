import { type Whole, whole } from "./whole.ts";

/** Below this, a stone that doesn't split has 11 digits at most, so its product stays under 2^53. */
export const PLAIN_LIMIT = 1e12;

/** One stone has become 2^53 of them at about this blink. Later than that, doubles aren't worth a try. */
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
  const half = halfScale(stone);
  return half === 0 ? [stone * 2024 || 1] : [Math.floor(stone / half), stone % half];
}

/** The power of ten that halves a plain stone's digits, or 0 if their count is odd. */
export function halfScale(stone: number): number {
  if (stone < 1e4) return stone < 10 ? 0 : stone < 100 ? 10 : stone < 1e3 ? 0 : 100;
  if (stone < 1e8) return stone < 1e5 ? 0 : stone < 1e6 ? 1e3 : stone < 1e7 ? 0 : 1e4;
  return stone < 1e9 ? 0 : stone < 1e10 ? 1e5 : stone < 1e11 ? 0 : 1e6;
}
