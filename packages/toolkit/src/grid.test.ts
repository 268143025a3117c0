import { inspect } from "node:util";
import fc from "fast-check";
import { expect, test } from "vitest";
import { bfs, DIRECTIONS, DIRECTIONS_8, Grid, Point, UP } from "./index.ts";

test("a grid is turned as its rows would be, and stays as it was", () => {
  const side = fc.integer({ min: 1, max: 5 });
  fc.assert(
    fc.property(side, side, (width, height) => {
      const rows = Array.from({ length: height }, (_, y) =>
        Array.from({ length: width }, (_, x) => 10 * y + x),
      );
      const columns = rows[0].map((_, x) => rows.map((row) => row[x]));
      const grid = Grid.from(rows);
      expect(grid.columns()).toEqual(columns);
      expect(grid.transpose().rows()).toEqual(columns);
      expect(grid.turnRight().rows()).toEqual(columns.map((column) => column.toReversed()));
      expect(grid.turnLeft().rows()).toEqual(columns.toReversed());
      expect(grid.flip().rows()).toEqual(rows.map((row) => row.toReversed()));
      expect([...grid]).toHaveLength(width * height);
      for (const [[x, y], cell] of grid) expect(cell).toBe(rows[y][x]);
      expect(grid.rows()).toEqual(rows);
    }),
  );
});

const FESTIVE_ROWS = [
  ["a", "🎄"],
  ["c", "d"],
];

test.each([
  ["a text with Windows line ends", "a🎄\r\ncd\n"],
  ["lines", ["a🎄", "cd"]],
  ["lines that kept their carriage returns", ["a🎄\r", "cd\r", ""]],
  ["rows of cells", FESTIVE_ROWS],
])("a grid is made from %s", (_, source) => {
  expect(Grid.from(source).rows()).toEqual(FESTIVE_ROWS);
});

test("a grid shares nothing with the rows that it takes or gives", () => {
  const rows = [[1, 2]];
  const grid = Grid.from(rows);
  rows[0][0] = 9;
  grid.rows()[0][1] = 9;
  grid.flip().set(new Point(0, 0), 9);
  expect(grid.cells).toEqual([1, 2]);
});

test("the frozen directions give plain arrays", () => {
  expect(DIRECTIONS.filter(({ x }) => x === 0).map(String)).toStrictEqual(["0,-1", "0,1"]);
  expect(DIRECTIONS.slice(3).concat([...DIRECTIONS]).length).toBe(5);
});

test("a grid's own search agrees with bfs", () => {
  const anyCells = fc.array(fc.constantFrom(".", ".", "#"), { minLength: 30, maxLength: 30 });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 6 }), anyCells, (width, cells) => {
      const grid = new Grid(width, 5, cells.slice(0, 5 * width));
      const start = new Point(0, 2);
      const next = (point) => grid.neighbours(point).filter((to) => grid.get(to) === ".");
      const paths = bfs({ start, next });
      const expected = grid.points().map((point) => paths.distanceTo(point) ?? Infinity);
      expect(grid.distancesFrom(start, (cell) => cell === ".").cells).toEqual(expected);
      expect(Grid.from(String(grid))).toEqual(grid);
    }),
  );
});

test.each([
  [2, 0],
  [-1, 1],
  [0, 2],
  [0.5, 0.25],
  [Infinity, 0],
])("%d,%d is outside a 2 × 2 grid, and never another cell", (x, y) => {
  const grid = Grid.from("ab\ncd");
  const point = new Point(x, y);
  expect(grid.peek(point)).toBeUndefined();
  expect(() => grid.get(point)).toThrow("outside");
  expect(() => grid.set(point, "x")).toThrow("outside");
});

test("a corner's neighbours are those within the grid", () => {
  const grid = Grid.from("ab\ncd");
  const neighbours = grid.neighbours(grid.find("a"), DIRECTIONS_8);
  expect(neighbours.map((point) => grid.get(point))).toEqual(["b", "d", "c"]);
});

test("a point's key is its own, or an error", () => {
  const limit = 2 ** 25;
  const nearLimit = fc.constantFrom(limit, limit - 1, limit - 2, -limit, 1 - limit, 2 - limit);
  const coordinate = fc.oneof(fc.integer({ min: -limit, max: limit }), nearLimit);
  fc.assert(
    fc.property(coordinate, coordinate, (x, y) => {
      const { key } = new Point(x, y);
      return Point.fromKey(key).equals({ x, y });
    }),
    { numRuns: 2000 },
  );
  expect(() => new Point(limit + 1, 0).key).toThrow("no key");
  expect(() => new Point(0.5, 0).key).toThrow("no key");
});

test("a direction turns", () => {
  expect(UP.turnRight()).toEqual(new Point(1, 0));
  expect(UP.turnLeft().turnRight()).toEqual(UP);
});

test("strings of digits are coordinates", () => {
  const point = new Point("3", "4");
  expect(point.plus({ x: "1", y: "1" })).toEqual(new Point(4, 5));
  expect(point.equals({ x: "3", y: "4" })).toBe(true);
});

test("a grid is logged as its picture, unless it holds objects", () => {
  const grid = Grid.from("ab\ncd");
  expect(inspect(grid)).toBe("ab\ncd");
  const counts = grid.map((_, { x, y }) => 10 ** (x + y));
  expect(inspect(counts)).toBe("  1  10\n 10 100");
  const looped = grid.map(() => ({}));
  looped.cells[0].grid = looped;
  expect(inspect(looped, { depth: null })).toMatch("Circular");
});

test("a point is logged as x,y, unless it has more fields", () => {
  expect(inspect(UP)).toBe("0,-1");
  const pose = Object.assign(new Point(1, 2), { facing: 3 });
  expect(inspect(pose)).toBe("Point { x: 1, y: 2, facing: 3 }");
});

test("a subclass of Grid may have a field named rows", () => {
  class Board extends Grid {
    rows = this.height;
  }
  expect(String(new Board(2, 2, [..."abcd"]))).toBe("ab\ncd");
});
