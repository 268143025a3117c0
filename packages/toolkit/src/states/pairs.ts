/** The commonest states are pairs of small integers from 0 up. Each has an integer key, and needs no encoding. */

import { Point, pairKey, splitPairKey } from "../point.ts";

export const NO_PAIR = -1;
/** Coordinates below this have a key of 30 bits. */
const LIMIT = 2 ** 15;

/** Returns the key of `[x, y]`, `{ x, y }` or a `Point`, or `NO_PAIR` for any other value. */
export function keyOfPair(value: object): number {
  let x: unknown;
  let y: unknown;
  if (Array.isArray(value)) {
    if (value.length !== 2 || value.constructor !== Array) return NO_PAIR;
    x = value[0];
    y = value[1];
  } else {
    const ctor: unknown = value.constructor;
    if (ctor !== Point && (ctor !== Object || Symbol.iterator in value)) return NO_PAIR;
    let fields = 0;
    for (const _ in value) fields++;
    if (fields !== 2) return NO_PAIR;
    x = (value as Point).x;
    y = (value as Point).y;
  }
  const isSmall = typeof x === "number" && typeof y === "number" && (x & (LIMIT - 1)) === x && (y & (LIMIT - 1)) === y;
  return isSmall ? pairKey((x as number) | 0, (y as number) | 0) : NO_PAIR;
}

/** Makes the pair that has a key, as an instance of the class that it had. */
export function pairOfKey(key: number, ctor: unknown): object {
  const [x, y] = splitPairKey(key);
  if (ctor === Array) return [x, y];
  return ctor === Point ? new Point(x, y) : { x, y };
}
