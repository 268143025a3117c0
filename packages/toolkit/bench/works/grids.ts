import { ARROWS, DIRECTIONS, DIRECTIONS_8, Grid, IntSet, Point } from "@aoc-workbench/toolkit";
import { addUp, listOf, randomBelow, randomPicture, type Work, type Works, work } from "../work.ts";

type Rows = string[][];
type Step = readonly [dx: number, dy: number];

const STEPS: readonly Step[] = DIRECTIONS.map(({ x, y }) => [x, y]);
const STEPS_8: readonly Step[] = DIRECTIONS_8.map(({ x, y }) => [x, y]);
const STEP_BY_ARROW: Record<string, Step> = { "^": [0, -1], ">": [1, 0], v: [0, 1], "<": [-1, 0] };

const toRows = (text: string): Rows => text.split("\n").map((row) => row.split(""));
const randomArrows = (count: number): string[] => listOf(count, () => "^>v<"[randomBelow(4)]!);

/** Both sides get their own form of one picture, made before the clock starts. */
function gridWork(
  byHand: (rows: Rows) => number,
  helper: (grid: Grid) => number,
): Work<{ rows: Rows; grid: Grid }> {
  return {
    sizes: [100, 1_000_000],
    input(cells) {
      const text = randomPicture(cells, "....#");
      return { rows: toRows(text), grid: Grid.from(text) };
    },
    byHand: ({ rows }) => byHand(rows),
    helper: ({ grid }) => helper(grid),
  };
}

function wallsByHand(rows: Rows): { x: number; y: number }[] {
  const found = [];
  for (let y = 0; y < rows.length; y++) {
    for (let x = 0; x < rows[y]!.length; x++) if (rows[y]![x] === "#") found.push({ x, y });
  }
  return found;
}

const transposed = (rows: Rows): Rows => rows[0]!.map((_, x) => rows.map((row) => row[x]!));

export const grids: Works = {
  "Grid.from": work({
    sizes: [100, 4_000_000],
    input: (cells) => randomPicture(cells, ".#"),
    byHand: (text) => toRows(text).length,
    helper: (text) => Grid.from(text).height,
  }),
  "Grid.from, of lines": work({
    sizes: [100, 4_000_000],
    input: (cells) => randomPicture(cells, ".#").split("\n"),
    byHand: (rows) => rows.map((row) => row.split("")).length,
    helper: (rows) => Grid.from(rows).height,
  }),
  "Grid.filled, copy": gridWork(
    (rows) => {
      // Like the helper's side, this lets go of the first grid before it makes the second.
      const filledHeight = rows.map((row) => new Array(row.length).fill(0)).length;
      const copyHeight = rows.map((row) => row.slice()).length;
      return filledHeight + copyHeight;
    },
    (grid) => Grid.filled(grid.width, grid.height, 0).height + grid.copy().height,
  ),
  "Grid.get, set": gridWork(
    (rows) => {
      for (let y = 1; y < rows.length; y++) {
        for (let x = 0; x < rows.length; x++) rows[y - 1]![x] = rows[y]![x]!;
      }
      return rows[0]![0]!.charCodeAt(0);
    },
    (grid) => {
      for (let y = 1; y < grid.height; y++) {
        for (let x = 0; x < grid.width; x++) {
          grid.set(new Point(x, y - 1), grid.get(new Point(x, y)));
        }
      }
      return grid.cells[0]!.charCodeAt(0);
    },
  ),
  "Grid.peek, DIRECTIONS": gridWork(
    (rows) =>
      addUp(wallsByHand(rows), ({ x, y }) => {
        let walls = 0;
        for (const [dx, dy] of STEPS) if (rows[y + dy]?.[x + dx] === "#") walls++;
        return walls;
      }),
    (grid) =>
      addUp(grid.findAll("#"), (at) => {
        let walls = 0;
        for (const step of DIRECTIONS) if (grid.peek(at.plus(step)) === "#") walls++;
        return walls;
      }),
  ),
  "Grid.neighbours": gridWork(
    (rows) =>
      addUp(wallsByHand(rows), ({ x, y }) => {
        const around = STEPS_8.map(([dx, dy]) => ({ x: x + dx, y: y + dy }));
        return around.filter((to) => rows[to.y]?.[to.x]).length;
      }),
    (grid) => addUp(grid.findAll("#"), (at) => grid.neighbours(at, DIRECTIONS_8).length),
  ),
  "Grid.findAll, find": gridWork(
    (rows) => wallsByHand(rows).length + rows[0]!.indexOf("."),
    (grid) => grid.findAll("#").length + grid.find(".").x,
  ),
  "Grid.points": gridWork(
    (rows) => {
      const points = [];
      for (let y = 0; y < rows.length; y++) {
        for (let x = 0; x < rows.length; x++) points.push({ x, y });
      }
      return points.length;
    },
    (grid) => grid.points().length,
  ),
  "Grid.map": gridWork(
    (rows) => {
      const mapped = rows.map((row, y) => row.map((cell, x) => (cell === "#" ? x : y)));
      return mapped.at(-1)![1]!;
    },
    (grid) => {
      const mapped = grid.map((cell, { x, y }) => (cell === "#" ? x : y));
      return mapped.get(new Point(1, grid.height - 1));
    },
  ),
  "Grid, iterated": gridWork(
    (rows) => {
      let total = 0;
      for (const [y, row] of rows.entries()) {
        for (const [x, cell] of row.entries()) if (cell === "#") total += x + y;
      }
      return total;
    },
    (grid) => {
      let total = 0;
      for (const [{ x, y }, cell] of grid) if (cell === "#") total += x + y;
      return total;
    },
  ),
  "Grid.rows, columns": gridWork(
    (rows) => rows.map((row) => row.slice()).length + transposed(rows)[1]!.indexOf("#"),
    (grid) => grid.rows().length + grid.columns()[1]!.indexOf("#"),
  ),
  "Grid.turnRight, turnLeft": gridWork(
    (rows) => transposed(transposed(rows.toReversed())).reverse()[0]![1]!.charCodeAt(0),
    (grid) => grid.turnRight().turnLeft().cells[1]!.charCodeAt(0),
  ),
  "Grid.flip, transpose": gridWork(
    (rows) => transposed(rows.map((row) => row.toReversed()))[0]![1]!.charCodeAt(0),
    (grid) => grid.flip().transpose().cells[1]!.charCodeAt(0),
  ),
  "Grid.toString": gridWork(
    (rows) => {
      const picture = rows.map((row) => row.join("")).join("\n");
      return picture.lastIndexOf("#");
    },
    (grid) => String(grid).lastIndexOf("#"),
  ),
  "Grid.distancesFrom": gridWork(
    (rows) => {
      const distances: number[][] = rows.map((row) => new Array(row.length).fill(Infinity));
      const queue: [number, number][] = [[0, 0]];
      distances[0]![0] = 0;
      for (const [x, y] of queue) {
        for (const [dx, dy] of STEPS) {
          if (rows[y + dy]?.[x + dx] !== "." || distances[y + dy]![x + dx] !== Infinity) continue;
          distances[y + dy]![x + dx] = distances[y]![x]! + 1;
          queue.push([x + dx, y + dy]);
        }
      }
      return Math.min(distances[5]![5]!, 99);
    },
    (grid) => {
      const distances = grid.distancesFrom(new Point(0, 0), (cell) => cell === ".");
      return Math.min(distances.get(new Point(5, 5)), 99);
    },
  ),
  "Point, ARROWS": work({
    sizes: [20, 2_000_000],
    input: randomArrows,
    byHand(arrows) {
      let at = { x: 0, y: 0 };
      for (const arrow of arrows) {
        const [dx, dy] = STEP_BY_ARROW[arrow]!;
        at = { x: at.x - 3 * dy, y: at.y + 3 * dx };
      }
      return Math.abs(at.x) + Math.abs(at.y);
    },
    helper(arrows) {
      let at = new Point(0, 0);
      for (const arrow of arrows) at = at.plus(ARROWS[arrow]!.turnRight().times(3));
      return at.manhattan();
    },
  }),
  "Point.key, neighbours": work({
    sizes: [20, 100_000],
    input: (count) => listOf(count, () => new Point(randomBelow(400) - 200, randomBelow(400))),
    byHand(points) {
      const seen = new Set<number>();
      for (const { x, y } of points) {
        for (const [dx, dy] of STEPS) seen.add(1000 * (y + dy) + x + dx);
      }
      return seen.size;
    },
    helper(points) {
      const seen = new IntSet();
      for (const point of points) {
        for (const to of point.neighbours()) seen.add(to.key);
      }
      return seen.size;
    },
  }),
  "Point, taken apart": work({
    sizes: [20, 1_000_000],
    smallJobs: 200_000,
    input(count) {
      const pairs = listOf(count, () => [randomBelow(99), randomBelow(99)] as const);
      return { pairs, points: pairs.map(([x, y]) => new Point(x, y)) };
    },
    byHand: ({ pairs }) => addUp(pairs, ([x, y]) => x * y),
    helper: ({ points }) => addUp(points, ([x, y]) => x! * y!),
  }),
};
