import { expect, test } from "vitest";
import { TestProject } from "../../test/project.ts";
import { roundSizes } from "./sweep.ts";

test("a sweep spans five decades, or the declared range", () => {
  const byDefault = roundSizes({ min: 1, sweep: true }, 200_000);
  expect(byDefault).toEqual([3, 10, 30, 100, 300, 1e3, 3e3, 1e4, 3e4, 1e5, 2e5]);
  expect(roundSizes({ min: 0, sweep: { from: 10, to: 100 } }, 100)).toEqual([10, 30, 100]);
});

test("a sweep has the puzzle's own size, and drops a strategy at its first failure", async () => {
  const fields = `
    params: { size: { min: 1, max: 99, default: 2, sweep: { from: 1, to: 10 } } },
    part1: (_, { params }) => (params.size > 1 ? null.x : 1)`;
  const { json } = await new TestProject().day(1, fields).aoc("2015/1 --sweep --json");
  expect(json.results).toMatchObject([
    { params: { size: 1 }, status: "measured" },
    { params: { size: 2 }, status: "failed" },
  ]);
  expect(json.errors).toMatchObject([{ message: expect.stringContaining("at size=2") }]);
});

test("--sweep steps the size, and --html draws it offline with names as text", async () => {
  const fields = `
    params: { size: { min: 1, max: 99, default: 3, sweep: true } },
    part1: { "<img src=x>&": sum }`;
  const project = new TestProject().day(1, fields, { title: "</title><script>" });
  const { json } = await project.aoc("2015/1 --sweep --param size=4 --html out/page.html --json");
  expect(json.results.map(({ params }) => params.size)).toEqual([1, 3, 4]);

  const page = project.read("out/page.html");
  expect(page.match(/<svg/g)).toHaveLength(3);
  expect(page.match(/<h3>[^,<]*(, size=\d+)?/g)).toEqual([
    "<h3>2015/1 part 1, size=3",
    "<h3>By size",
    "<h3>Part 1, size=3",
  ]);
  expect(page).toMatch(/class="legend"><li><span style="background: #\w+"><\/span>&#60;img/);
  expect(page).toContain("&#60;/title&#62;&#60;script&#62;");
  expect(page).not.toMatch(/<img|<script|<link|href=/);
});

test("a sweep's page opens with the size of the part that it steps", async () => {
  const fields = `
    params: {
      size: { min: 1, max: 9, default: { part1: 1, part2: 2 }, sweep: { from: 1, to: 3 } },
    },
    part1: sum,
    part2: sum`;
  const project = new TestProject().day(1, fields);
  await project.aoc("2015/1 --sweep --html page.html");
  const [firstHeading] = project.read("page.html").match(/<h3>[^<]*/);
  expect(firstHeading).toContain("part 2, size=2,");
});
