/** The commonest states are pairs of small integers. Each has an integer key, and needs no encoding. */

import { fold, Point, pairKey, splitPairKey } from "../point.ts";

/** Coordinates up to this far from zero have a key of 30 bits. */
const LIMIT = 2 ** 14 - 1;
export const NO_PAIR: number = 2 ** 30 - 1;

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
  if (!isCoordinate(x) || !isCoordinate(y)) return NO_PAIR;
  // The pairs of a grid get the keys from 0 up, with no gaps. Any other gets its key as a point, mirrored.
  return (x | y) >= 0 ? pairKey(x | 0, y | 0) : ~pairKey(fold(x | 0), fold(y | 0));
}

/** Makes the pair that has a key, as an instance of the class that it had. */
export function pairOfKey(key: number, ctor: unknown): object {
  const point = key < 0 ? Point.fromKey(~key) : new Point(...splitPairKey(key));
  if (ctor === Array) return [point.x, point.y];
  return ctor === Point ? point : { ...point };
}

function isCoordinate(value: unknown): value is number {
  return typeof value === "number" && (value | 0) === value && value <= LIMIT && value >= -LIMIT;
}
