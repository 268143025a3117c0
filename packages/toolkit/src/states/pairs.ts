/** The commonest state is a pair of small integers. Packed into one, it needs no encoding. */

import { pairIndex, pairWithIndex, zigzag } from "../pairing.ts";
import { Point } from "../point.ts";

/** Up to this far from zero, a packed pair fits in 30 bits, which V8 keeps as a small integer. */
const MAX_COORDINATE = 2 ** 14 - 1;
/** A small integer that no pair is packed into. */
export const NOT_A_PAIR: number = 2 ** 30 - 1;

/** Packs `[x, y]`, `{ x, y }` or a `Point` into an integer. Anything else gives `NOT_A_PAIR`. */
export function packPair(value: object): number {
  let x: unknown;
  let y: unknown;
  if (Array.isArray(value)) {
    if (value.length !== 2 || value.constructor !== Array) return NOT_A_PAIR;
    x = value[0];
    y = value[1];
  } else {
    const ctor: unknown = value.constructor;
    if (ctor !== Point && (ctor !== Object || Symbol.iterator in value)) return NOT_A_PAIR;
    // Unlike `Object.keys`, a loop allocates nothing.
    let fieldCount = 0;
    for (const _ in value) fieldCount++;
    if (fieldCount !== 2) return NOT_A_PAIR;
    x = (value as Point).x;
    y = (value as Point).y;
  }
  if (!isCoordinate(x) || !isCoordinate(y)) return NOT_A_PAIR;
  // If neither is negative, as on a grid, the results run from 0 up with no gaps. So they suit the
  // array of an `IntegerIds`.
  if ((x | y) >= 0) return pairIndex(x | 0, y | 0);
  // Any other pair gets the key that it has as a Point, which `~` makes negative.
  return ~pairIndex(zigzag(x | 0), zigzag(y | 0));
}

/** Undoes `packPair`. `ctor` is the class that the pair had: `Array`, `Object` or `Point`. */
export function unpackPair(packed: number, ctor: unknown): object {
  const point = packed < 0 ? Point.fromKey(~packed) : new Point(...pairWithIndex(packed));
  if (ctor === Array) return [point.x, point.y];
  return ctor === Point ? point : { ...point };
}

function isCoordinate(value: unknown): value is number {
  return (
    typeof value === "number" &&
    (value | 0) === value &&
    value <= MAX_COORDINATE &&
    value >= -MAX_COORDINATE
  );
}
