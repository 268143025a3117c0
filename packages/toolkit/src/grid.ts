import { checkNoExtra, show } from "./checks.ts";
import { readCells } from "./grid-source.ts";
import { BaseIterator, type Iteration, iteratorResult } from "./iterator.ts";
import { DIRECTIONS, Point } from "./point.ts";
import { INSPECT, NOT_A_LIST } from "./symbols.ts";
import { newInt32Array } from "./typed-arrays.ts";

const OUTSIDE = -1;

/**
 * A rectangle of cells in one flat array, row by row.
 * @example const maze = Grid.from(text); maze.peek(maze.find("S").plus(UP))
 */
export class Grid<Cell = string> {
  // With `declare`, the fields never hold `undefined`, so V8 can rely on their types.
  declare readonly width: number;
  declare readonly height: number;
  declare readonly cells: Cell[];

  constructor(width: number, height: number, cells: Cell[]) {
    const hasIntegerSides = Number.isInteger(width) && Number.isInteger(height);
    if (!hasIntegerSides || !Array.isArray(cells) || cells.length !== width * height) {
      throw new RangeError(
        "A Grid takes two integers and a flat array that fills them, or use Grid.from.",
      );
    }
    this.width = width;
    this.height = height;
    this.cells = cells;
  }

  /**
   * Makes a grid from a text or its lines, with a cell for each character, or from rows of cells.
   * Throws if the rows differ in length.
   */
  static from<Cell>(rows: readonly ArrayLike<Cell>[]): Grid<Cell>;
  // This form comes last, since `parse: Grid.from` takes its types from the last.
  static from(text: string | readonly string[]): Grid;
  static from(source: unknown, second?: unknown): Grid<unknown> {
    const { width, height, cells } = readCells(source, second);
    return new Grid(width, height, cells);
  }

  /**
   * Makes a grid whose cells all hold the same value. To give each its own array or Set, add
   * `.map(() => [])`.
   */
  static filled<Cell>(width: number, height: number, cell: Cell): Grid<Cell> {
    if (typeof cell === "function") {
      throw new TypeError("A cell is a value. Add .map(() => …) to make each.");
    }
    return new Grid(width, height, new Array<Cell>(width * height).fill(cell));
  }

  has(point: Point): boolean {
    return this.indexOf(point) !== OUTSIDE;
  }

  /** Returns the cell at a point. Throws if the point is out of bounds. */
  get(point: Point): Cell {
    const index = this.indexOf(point);
    if (index === OUTSIDE) throw this.outsideError(point);
    return this.cells[index]!;
  }

  /** Returns the cell at a point, or `undefined` if the point is out of bounds. */
  peek(point: Point): Cell | undefined {
    const index = this.indexOf(point);
    return index === OUTSIDE ? undefined : this.cells[index];
  }

  set(point: Point, cell: Cell): void {
    const index = this.indexOf(point);
    if (index === OUTSIDE) throw this.outsideError(point);
    this.cells[index] = cell;
  }

  /** Returns the first point that holds `wanted`. Throws if there is none. */
  find(wanted: Cell): Point {
    const index = this.cells.indexOf(wanted);
    if (index < 0) {
      throw new RangeError(`No cell is ${show(wanted)}. Use findAll if there may be none.`);
    }
    return this.pointAt(index);
  }

  /** Returns every point that holds `wanted`. Throws if it is of a kind that no cell can be. */
  findAll(wanted: Cell): Point[] {
    const { cells } = this;
    const found: Point[] = [];
    for (let index = 0; index < cells.length; index++) {
      if (cells[index] === wanted) found.push(this.pointAt(index));
    }
    if (found.length > 0 || couldHold(this.cells, wanted)) return found;
    const advice = `Give a cell, such as ${show(this.cells[0])}, or write grid.points().filter(…).`;
    throw new TypeError(`No cell could be ${show(wanted)}. ${advice}`);
  }

  points(): Point[] {
    return this.map((_, point) => point).cells;
  }

  /** Returns the neighbours of a point that lie within the grid. */
  neighbours(point: Point, steps: readonly Point[] = DIRECTIONS): Point[] {
    const found: Point[] = [];
    // `plus` turns a plain `{ x, y }` into a Point, and throws for anything else.
    const from = point instanceof Point ? point : new Point(0, 0).plus(point);
    for (const step of steps) {
      const neighbour = from.plus(step);
      if (this.indexOf(neighbour) !== OUTSIDE) found.push(neighbour);
    }
    return found;
  }

  map<Other>(change: (cell: Cell, point: Point) => Other): Grid<Other> {
    const { width, height, cells } = this;
    const changed = new Array<Other>(cells.length);
    let index = 0;
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        changed[index] = change(cells[index]!, new Point(x, y));
        index++;
      }
    }
    return new Grid(width, height, changed);
  }

  copy(): Grid<Cell> {
    return new Grid(this.width, this.height, this.cells.slice());
  }

  /** Returns a copy of each row, from the top down. */
  rows(...extra: never[]): Cell[][] {
    checkNoExtra(extra.length, "rows()[y] for one row");
    return this.sliceIntoRows();
  }

  /** Returns a copy of each column, from left to right. */
  columns(...extra: never[]): Cell[][] {
    checkNoExtra(extra.length, "columns()[x] for one column");
    return this.transpose().rows();
  }

  /** Returns a copy that is turned clockwise by a quarter. */
  turnRight(...extra: never[]): Grid<Cell> {
    checkNoExtra(extra.length, "turnRight() for each quarter turn");
    const { width, height } = this;
    const bottomLeft = width * (height - 1);
    return this.rearrange(height, width, bottomLeft, -width, 1);
  }

  /** Returns a copy that is turned anticlockwise by a quarter. */
  turnLeft(...extra: never[]): Grid<Cell> {
    checkNoExtra(extra.length, "turnLeft() for each quarter turn");
    const { width, height } = this;
    const topRight = width - 1;
    return this.rearrange(height, width, topRight, width, -1);
  }

  /** Returns a copy with left and right mirrored. */
  flip(...extra: never[]): Grid<Cell> {
    checkNoExtra(
      extra.length,
      "flip() to mirror left and right, and transpose().turnLeft() for top and bottom",
    );
    const { width, height } = this;
    const topRight = width - 1;
    return this.rearrange(width, height, topRight, -1, width);
  }

  /** Returns a copy whose rows are this one's columns. */
  transpose(): Grid<Cell> {
    const { width, height } = this;
    const topLeft = 0;
    return this.rearrange(height, width, topLeft, width, 1);
  }

  /**
   * Returns the fewest steps to each cell, or `Infinity` if it can't be reached. It needs no
   * hashing, so it is faster than `bfs`.
   */
  distancesFrom(
    start: Point,
    canStep: (to: Cell, from: Cell) => boolean,
    ...extra: never[]
  ): Grid<number> {
    checkNoExtra(extra.length, "bfs for other steps than the four");
    const { width, cells } = this;
    const distances = Grid.filled(width, this.height, Infinity);
    const distanceAt = distances.cells;
    // This is a breadth-first search over the indexes of the cells.
    const queue = newInt32Array(cells.length);
    let queued = 0;
    const tryStep = (to: number, from: number): void => {
      if (distanceAt[to] !== Infinity || !canStep(cells[to]!, cells[from]!)) return;
      distanceAt[to] = distanceAt[from]! + 1;
      queue[queued++] = to;
    };

    distances.set(start, 0);
    queue[queued++] = this.indexOf(start);
    for (let done = 0; done < queued; done++) {
      const from = queue[done]!;
      const x = from % width;
      if (from >= width) tryStep(from - width, from); // Up
      if (x + 1 < width) tryStep(from + 1, from); // Right
      if (from + width < cells.length) tryStep(from + width, from); // Down
      if (x > 0) tryStep(from - 1, from); // Left
    }
    return distances;
  }

  toString(): string {
    const lines = this.sliceIntoRows().map((row) => row.join(""));
    return lines.join("\n");
  }

  /** Yields each point with its cell, row by row. */
  [Symbol.iterator](): Iteration<[point: Point, cell: Cell]> {
    return new CellIterator(this);
  }

  get [NOT_A_LIST](): true {
    return true;
  }

  /**
   * `console.log` shows the picture, in columns unless every cell is one character. A grid of
   * objects prints as any object does.
   */
  [INSPECT](): unknown {
    if (this.cells.some((cell) => Object(cell) === cell)) return this;
    const shown = this.map((cell) => String(cell));
    if (shown.cells.every((cell) => [...cell].length === 1)) return String(shown);
    const widest = shown.cells.reduce((most, cell) => Math.max(most, cell.length), 0);
    return String(shown.map((cell, { x }) => cell.padStart(x === 0 ? widest : widest + 1)));
  }

  /** `toString` can't call `rows`, which a subclass may well have made a number. */
  private sliceIntoRows(): Cell[][] {
    const { width, height, cells } = this;
    const rows: Cell[][] = [];
    for (let y = 0; y < height; y++) rows.push(cells.slice(y * width, (y + 1) * width));
    return rows;
  }

  /** Returns a point's index in `cells`, or `OUTSIDE`. */
  private indexOf(point: Point): number {
    const { x, y } = point;
    if ((x | 0) !== x || (y | 0) !== y) return indexOfUnusualPoint(point);
    if (x >= 0 && y >= 0 && x < this.width && y < this.height) return (y * this.width + x) | 0;
    return OUTSIDE;
  }

  private outsideError({ x, y }: Point): RangeError {
    return new RangeError(
      `${x},${y} is outside the ${this.width} × ${this.height} grid. Ask has, or use peek.`,
    );
  }

  private pointAt(index: number): Point {
    const y = (index / this.width) | 0;
    return new Point(index - y * this.width, y);
  }

  /**
   * Copies the cells into a new grid of the given size. Its first cell is the one at the index
   * `corner`. A step right or down in the new grid adds `stepRight` or `stepDown` to that index.
   */
  private rearrange(
    width: number,
    height: number,
    corner: number,
    stepRight: number,
    stepDown: number,
  ): Grid<Cell> {
    const { cells } = this;
    // A copy has the same kind of elements in V8 as the original, which an empty array wouldn't.
    const moved = cells.slice();
    let to = 0;
    for (let y = 0; y < height; y++) {
      let from = corner + y * stepDown;
      for (let x = 0; x < width; x++) {
        moved[to++] = cells[from]!;
        from += stepRight;
      }
    }
    return new Grid(width, height, moved);
  }
}

class CellIterator<Cell> extends BaseIterator<[Point, Cell]> {
  private readonly grid: Grid<Cell>;
  private index = 0;

  constructor(grid: Grid<Cell>) {
    super();
    this.grid = grid;
  }

  override next(): IteratorResult<[Point, Cell], undefined> {
    const { width, cells } = this.grid;
    const index = this.index++;
    const y = (index / width) | 0;
    const done = index >= cells.length;
    const x = index - y * width;
    return iteratorResult(done, done ? undefined : [new Point(x, y), cells[index]!]);
  }
}

/** A point with a fraction or a huge coordinate is outside any grid. What is no point throws. */
function indexOfUnusualPoint(point: Point): number {
  const { x, y } = point;
  if (typeof x === "number" && typeof y === "number" && !Number.isNaN(x) && !Number.isNaN(y)) {
    return OUTSIDE;
  }
  throw new TypeError(
    `A place must be a point, and this is ${show(point)}. Write new Point(x, y).`,
  );
}

/** Tells a search that merely found nothing from a mistake, such as `0` in a grid of digits. */
function couldHold(cells: readonly unknown[], wanted: unknown): boolean {
  const neverMatches =
    typeof wanted === "function" || wanted instanceof RegExp || Number.isNaN(wanted);
  if (neverMatches) return false;
  if (wanted == null || cells.length === 0) return true;
  // Only two cases count as mistakes, since a grid may mix kinds of cell: anything but a string
  // where all cells are strings, and a string of digits where all are numbers.
  if (typeof wanted !== "string") return cells.some((cell) => typeof cell !== "string");
  const isDigits = /^-?\d+$/.test(wanted);
  return !isDigits || cells.some((cell) => typeof cell !== "number");
}
