import { INSPECT } from "./symbols.ts";
import { warnOnce } from "./warn.ts";

/** With a larger coordinate, a key could pass 2^53. */
const MAX_COORDINATE = 2 ** 25;

/**
 * An immutable position or direction, with `y` growing downwards as in a text.
 * @example new Point(3, 4).plus(UP).manhattan() // 6
 */
export class Point {
  // The fields are only declared: one that starts as `undefined` would make V8 forget that it holds small integers.
  declare readonly x: number;
  declare readonly y: number;

  constructor(x: number, y: number) {
    // The sign turns a string of digits into its number, and adding 0 turns -0 into 0.
    this.x = +x + 0;
    this.y = +y + 0;
    if (Number.isNaN(this.x) || Number.isNaN(this.y))
      warnOnce(
        "A point got a coordinate that is no number. Write new Point(x, y), and give its methods a point.",
      );
    // biome-ignore lint/complexity/noArguments: a rest parameter would show in the type
    if (arguments.length > 2 && new.target === Point)
      warnOnce("A point has only x and y, and drops further numbers. Use an array for three dimensions.");
  }

  static fromKey(key: number): Point {
    if (!Number.isSafeInteger(key) || key < 0) throw new RangeError(`${key} is no point's key.`);
    // Past 2^52, the root of a number just below a square rounds up.
    const root = Math.floor(Math.sqrt(key));
    const shell = root * root > key ? root - 1 : root;
    const along = key - shell * shell;
    return along < shell
      ? new Point(unfold(along), unfold(shell))
      : new Point(unfold(shell), unfold(along - shell));
  }

  /** A unique integer for this point, for use in tables. It is small near the origin (Szudzik's pairing). */
  get key(): number {
    if (!hasKey(this))
      throw new RangeError(`${this} has no key, which takes integers within ±2^25. Use String(point).`);
    const x = fold(this.x);
    const y = fold(this.y);
    return x < y ? y * y + x : x * x + x + y;
  }

  plus({ x, y }: Point): Point {
    return new Point(this.x + +x, this.y + +y);
  }

  minus({ x, y }: Point): Point {
    return new Point(this.x - x, this.y - y);
  }

  times(factor: number): Point {
    return new Point(this.x * factor, this.y * factor);
  }

  turnLeft(): Point {
    return new Point(this.y, 0 - this.x);
  }

  turnRight(): Point {
    return new Point(0 - this.y, this.x);
  }

  equals({ x, y }: Point): boolean {
    return this.x === +x && this.y === +y;
  }

  manhattan({ x, y }: Point = new Point(0, 0)): number {
    return Math.abs(this.x - x) + Math.abs(this.y - y);
  }

  neighbours(steps: readonly Point[] = DIRECTIONS): Point[] {
    return steps.map((step) => this.plus(step));
  }

  toString(): string {
    return `${this.x},${this.y}`;
  }

  /** `console.log` shows a point as `x,y`, unless it has more fields. */
  [INSPECT](): unknown {
    return isBarePoint(this) ? `${this.x},${this.y}` : this;
  }
}

/** @example new Point(3, 4).plus(UP) // 3,3 */
export const UP: Point = /* @__PURE__ */ new Point(0, -1);
/** @example new Point(3, 4).plus(RIGHT) // 4,4 */
export const RIGHT: Point = /* @__PURE__ */ new Point(1, 0);
/** @example new Point(3, 4).plus(DOWN) // 3,5 */
export const DOWN: Point = /* @__PURE__ */ new Point(0, 1);
/** @example new Point(3, 4).plus(LEFT) // 2,4 */
export const LEFT: Point = /* @__PURE__ */ new Point(-1, 0);

/**
 * The four steps, clockwise from up.
 * @example DIRECTIONS.map((step) => point.plus(step))
 */
export const DIRECTIONS: readonly Point[] = [UP, RIGHT, DOWN, LEFT];
/**
 * The eight steps, with the diagonals, clockwise from up.
 * @example grid.neighbours(point, DIRECTIONS_8)
 */
export const DIRECTIONS_8: readonly Point[] = /* @__PURE__ */ DIRECTIONS.flatMap((step) => [
  step,
  step.plus(step.turnRight()),
]);

/**
 * The directions by the characters that puzzles write for them: `^>v<`, `URDL` and `NESW`.
 * @example point.plus(ARROWS["^"])
 */
// biome-ignore format: a row for each notation
export const ARROWS: Readonly<Record<string, Point>> = {
  "^": UP, ">": RIGHT, v: DOWN, "<": LEFT,
  U: UP, R: RIGHT, D: DOWN, L: LEFT,
  N: UP, E: RIGHT, S: DOWN, W: LEFT,
};

/** Whether a point has no fields but `x` and `y`. */
export function isBarePoint(point: Point): boolean {
  let fields = 0;
  for (const _ in point) fields++;
  return fields === 2;
}

export function hasKey({ x, y }: Point): boolean {
  return (x | 0) === x && (y | 0) === y && Math.abs(x) <= MAX_COORDINATE && Math.abs(y) <= MAX_COORDINATE;
}

/** Maps 0, -1, 1, -2 and so on to 0, 1, 2, 3. */
function fold(coordinate: number): number {
  return coordinate < 0 ? -2 * coordinate - 1 : 2 * coordinate;
}

function unfold(folded: number): number {
  return folded % 2 === 0 ? folded / 2 : -(folded + 1) / 2;
}
