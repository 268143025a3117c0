/** Past this, a key could pass 2^53. */
const REACH = 2 ** 25;

/** A place or a step, with `y` growing downwards as in a text. It never changes. */
export class Point {
  // Declared only: a field that starts as `undefined` would make V8 forget that it holds small integers.
  declare readonly x: number;
  declare readonly y: number;

  constructor(x: number, y: number) {
    // Adding 0 turns -0 into 0.
    this.x = x + 0;
    this.y = y + 0;
  }

  static fromKey(key: number): Point {
    if (!Number.isSafeInteger(key) || key < 0) throw new RangeError(`${key} is no point's key.`);
    const shell = Math.floor(Math.sqrt(key));
    const along = key - shell * shell;
    return along < shell
      ? new Point(unfold(along), unfold(shell))
      : new Point(unfold(shell), unfold(along - shell));
  }

  /** An integer of its own, small near the origin (Szudzik's pairing). */
  get key(): number {
    if (!hasKey(this))
      throw new RangeError(`${this} has no key, which takes integers within ±2^25. Use String(point).`);
    const x = fold(this.x);
    const y = fold(this.y);
    return x < y ? y * y + x : x * x + x + y;
  }

  plus({ x, y }: Point): Point {
    return new Point(this.x + x, this.y + y);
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
    return this.x === x && this.y === y;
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
}

export const UP: Point = /* @__PURE__ */ new Point(0, -1);
export const RIGHT: Point = /* @__PURE__ */ new Point(1, 0);
export const DOWN: Point = /* @__PURE__ */ new Point(0, 1);
export const LEFT: Point = /* @__PURE__ */ new Point(-1, 0);

/** Clockwise from up. */
export const DIRECTIONS: readonly Point[] = [UP, RIGHT, DOWN, LEFT];
export const DIRECTIONS_8: readonly Point[] = /* @__PURE__ */ DIRECTIONS.flatMap((step) => [
  step,
  step.plus(step.turnRight()),
]);

/** The directions by the characters that puzzles write for them. */
// biome-ignore format: a row for each notation
export const ARROWS: Readonly<Record<string, Point>> = {
  "^": UP, ">": RIGHT, v: DOWN, "<": LEFT,
  U: UP, R: RIGHT, D: DOWN, L: LEFT,
  N: UP, E: RIGHT, S: DOWN, W: LEFT,
};

export function hasKey({ x, y }: Point): boolean {
  return (x | 0) === x && (y | 0) === y && Math.abs(x) <= REACH && Math.abs(y) <= REACH;
}

/** 0, -1, 1, -2 become 0, 1, 2, 3. */
function fold(coordinate: number): number {
  return coordinate < 0 ? -2 * coordinate - 1 : 2 * coordinate;
}

function unfold(folded: number): number {
  return folded % 2 === 0 ? folded / 2 : -(folded + 1) / 2;
}
