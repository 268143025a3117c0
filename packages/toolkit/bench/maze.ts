import { definePuzzle } from "@aoc-workbench/core";
import { bfs, Grid, Point } from "@aoc-workbench/toolkit";

const START = new Point(0, 0);

/** One cell in seven is a wall, and the way between the corners is open. */
function maze(side: string): Grid {
  const size = Number(side);
  return Grid.filled(size, size, ".").map((_, { x, y }) =>
    x > 0 && y < size - 1 && (x * x + 3 * x * y + y) % 7 === 0 ? "#" : ".",
  );
}

function withStringKeys({ width, height, cells }: Grid): number {
  const seen = new Set(["0,0"]);
  const queue: [x: number, y: number, steps: number][] = [[0, 0, 0]];
  for (const [x, y, steps] of queue) {
    if (x === width - 1 && y === height - 1) return steps;
    for (const [toX, toY] of [
      [x + 1, y],
      [x, y + 1],
      [x - 1, y],
      [x, y - 1],
    ] as const) {
      if (toX < 0 || toY < 0 || toX >= width || toY >= height || cells[toY * width + toX] === "#") continue;
      const key = `${toX},${toY}`;
      if (seen.has(key)) continue;
      seen.add(key);
      queue.push([toX, toY, steps + 1]);
    }
  }
  return -1;
}

const farCorner = ({ width, height }: Grid): Point => new Point(width - 1, height - 1);

/** The fewest steps from corner to corner. */
export default definePuzzle({
  parse: maze,
  pure: true,
  part1: {
    "string-set": withStringKeys,
    bfs: (grid) =>
      bfs({
        start: START,
        next: (at) => grid.neighbours(at).filter((to) => grid.get(to) !== "#"),
      }).distanceTo(farCorner(grid))!,
    distancesFrom: (grid) => grid.distancesFrom(START, (cell) => cell !== "#").get(farCorner(grid)),
  },
  examples: [{ input: "1000", part1: 1998 }],
});
