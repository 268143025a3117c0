import { checkNoExtra, show } from "./checks.ts";
import { frozenList } from "./frozen-list.ts";
import { pairIndex, pairWithIndex, unzigzag, zigzag } from "./pairing.ts";
import { INSPECT, NOT_A_LIST } from "./symbols.ts";

/** With a larger coordinate, a key could pass 2^53. */
const MAX_COORDINATE = 2 ** 25;

/**
 * An immutable position or direction, with `y` growing downwards as in a text.
 * @example new Point(3, 4).plus(UP).manhattan() // 6
 */
export class Point {
  // With `declare`, the constructor creates the fields. Otherwise they would start as `undefined`,
  // and V8 would forget that they hold small integers.
  declare readonly x: number;
  declare readonly y: number;

  constructor(x: number, y: number) {
    // biome-ignore lint/complexity/noArguments: a rest parameter would show in the type
    if (arguments.length > 2) {
      throw new TypeError("A point has only x and y. Use an array for three dimensions.");
    }
    this.x = coordinate(x);
    this.y = coordinate(y);
  }

  static fromKey(key: number): Point {
    if (!Number.isSafeInteger(key) || key < 0) {
      throw new RangeError(`No point has ${show(key)} as its key.`);
    }
    const pair = pairWithIndex(key);
    return new Point(unzigzag(pair[0]), unzigzag(pair[1]));
  }

  /** A unique integer for this point, for use in tables. It is small near the origin. */
  get key(): number {
    if (!hasKey(this)) {
      throw new RangeError(
        `${this} has no key, which takes integers within ±2^25. Use String(point).`,
      );
    }
    return pairIndex(zigzag(this.x), zigzag(this.y));
  }

  // In these methods, `other?.` leaves it to `coordinate` to explain a missing argument.
  plus(other: Point): Point {
    return new Point(this.x + coordinate(other?.x), this.y + coordinate(other.y));
  }

  minus(other: Point): Point {
    return new Point(this.x - coordinate(other?.x), this.y - coordinate(other.y));
  }

  times(factor: number): Point {
    return new Point(this.x * coordinate(factor), this.y * factor);
  }

  turnLeft(...extra: never[]): Point {
    checkNoExtra(extra.length, "turnLeft() for each quarter turn");
    // Unlike `-x`, `0 - x` never gives -0, which V8 would have to keep as a float.
    return new Point(this.y, 0 - this.x);
  }

  turnRight(...extra: never[]): Point {
    checkNoExtra(extra.length, "turnRight() for each quarter turn");
    return new Point(0 - this.y, this.x);
  }

  equals(other: Point): boolean {
    // `y` is checked first, so that a bad one throws even where `x` differs.
    const y = coordinate(other?.y);
    return this.x === coordinate(other.x) && this.y === y;
  }

  /** Returns the number of steps along the axes to another point, or else to the origin. */
  manhattan(...from: [other?: Point]): number {
    if (from.length === 0) return Math.abs(this.x) + Math.abs(this.y);
    return Math.abs(this.x - coordinate(from[0]?.x)) + Math.abs(this.y - coordinate(from[0]!.y));
  }

  neighbours(steps: readonly Point[] = DIRECTIONS): Point[] {
    return steps.map((step) => this.plus(step));
  }

  toString(): string {
    return `${this.x},${this.y}`;
  }

  /** Yields `x` and `y`, for `const [x, y] = point`. */
  [Symbol.iterator](): IteratorObject<number, undefined> {
    return [this.x, this.y].values();
  }

  get [NOT_A_LIST](): true {
    return true;
  }

  /** `console.log` shows a point as `x,y`, unless it has more fields or is of a subclass. */
  [INSPECT](): unknown {
    return isBarePoint(this) ? String(this) : this;
  }
}

/** @example new Point(3, 4).plus(UP) // 3,3 */
export const UP: Point = /* @__PURE__ */ direction(0, -1);
/** @example new Point(3, 4).plus(RIGHT) // 4,4 */
export const RIGHT: Point = /* @__PURE__ */ direction(1, 0);
/** @example new Point(3, 4).plus(DOWN) // 3,5 */
export const DOWN: Point = /* @__PURE__ */ direction(0, 1);
/** @example new Point(3, 4).plus(LEFT) // 2,4 */
export const LEFT: Point = /* @__PURE__ */ direction(-1, 0);

/**
 * The four steps, clockwise from up.
 * @example DIRECTIONS.map((step) => point.plus(step))
 */
export const DIRECTIONS: readonly Point[] = /* @__PURE__ */ frozenList([UP, RIGHT, DOWN, LEFT]);
/**
 * The eight steps, with the diagonals, clockwise from up.
 * @example grid.neighbours(point, DIRECTIONS_8)
 */
export const DIRECTIONS_8: readonly Point[] = /* @__PURE__ */ frozenList(
  /* @__PURE__ */ DIRECTIONS.flatMap((step) => [step, diagonalAfter(step)]),
);

/**
 * The directions by the characters that puzzles write for them: `^>v<`, `URDL` and `NESW`.
 * @example point.plus(ARROWS["^"])
 */
// biome-ignore format: a row for each notation
export const ARROWS: Readonly<Record<string, Point>> = /* @__PURE__ */ Object.freeze({
  "^": UP, ">": RIGHT, v: DOWN, "<": LEFT,
  U: UP, R: RIGHT, D: DOWN, L: LEFT,
  N: UP, E: RIGHT, S: DOWN, W: LEFT,
});

function direction(x: number, y: number): Point {
  return Object.freeze(new Point(x, y));
}

/** Returns the diagonal that comes next after a step, going clockwise. */
function diagonalAfter({ x, y }: Point): Point {
  return direction(x - y, y + x);
}

/** Checks a coordinate. This is kept short, so that V8 inlines it into every method. */
function coordinate(value: unknown): number {
  // `| 0` turns -0 into 0. One float would make V8 keep the coordinates of all points as floats.
  return typeof value === "number" && (value | 0) === value ? value | 0 : parseCoordinate(value);
}

/** Handles the rarer coordinates: a fraction, a large number, or digits in a string. */
function parseCoordinate(value: unknown): number {
  // `+ 0` turns -0 into 0.
  const number = typeof value === "string" && value.trim() !== "" ? Number(value) + 0 : value;
  if (typeof number === "number" && !Number.isNaN(number)) return number;
  throw new TypeError(`A point needs two numbers, and got ${show(value)}. Write new Point(x, y).`);
}

/** Whether a value is a `Point` itself, with no fields but `x` and `y`. */
function isBarePoint(value: object): boolean {
  return (value.constructor as unknown) === Point && Object.keys(value).length === 2;
}

function hasKey({ x, y }: Point): boolean {
  return (
    (x | 0) === x && (y | 0) === y && Math.abs(x) <= MAX_COORDINATE && Math.abs(y) <= MAX_COORDINATE
  );
}
