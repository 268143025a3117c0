import fc from "fast-check";
import { expect, test } from "vitest";
import { DIRECTIONS, Grid, Point } from "./index.ts";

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
      expect([...grid].map(([[x, y], cell]) => cell - x - 10 * y)).toEqual(
        Array(width * height).fill(0),
      );
      expect(grid.rows()).toEqual(rows);
    }),
  );
});

test.each([
  ["a🎄\r\ncd\n"],
  [["a🎄", "cd"]],
  [["a🎄\r", "cd\r", ""]],
  [
    [
      ["a", "🎄"],
      ["c", "d"],
    ],
  ],
])("%j is one grid", (source) => {
  expect(Grid.from(source).rows()).toEqual([
    ["a", "🎄"],
    ["c", "d"],
  ]);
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
