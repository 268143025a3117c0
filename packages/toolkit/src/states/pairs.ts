/** The commonest states are pairs of small integers. Each has an integer key, and needs no encoding. */

import { Point, pairKey, splitPairKey } from "../point.ts";

export const NO_PAIR = -1;
/** Coordinates below this have a key of 30 bits. */
const LIMIT = 2 ** 15;
/** Coordinates may be this far below zero, since searches often step just off a grid. */
const MARGIN = 4;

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
  if (typeof x !== "number" || typeof y !== "number") return NO_PAIR;
  const across = (x + MARGIN) & (LIMIT - 1);
  const down = (y + MARGIN) & (LIMIT - 1);
  return across - MARGIN === x && down - MARGIN === y ? pairKey(across, down) : NO_PAIR;
}

/** Makes the pair that has a key, as an instance of the class that it had. */
export function pairOfKey(key: number, ctor: unknown): object {
  const [x, y] = splitPairKey(key).map((each) => each - MARGIN) as [number, number];
  if (ctor === Array) return [x, y];
  return ctor === Point ? new Point(x, y) : { x, y };
}
