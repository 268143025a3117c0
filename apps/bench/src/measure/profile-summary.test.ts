import { expect, test } from "vitest";
import { TestProject } from "../../test/project.ts";

test("--profile writes a profile that points at the TypeScript source", async () => {
  // The function starts on line 3 of the day's file, and its loop is on line 5.
  const above = `
    function churn(): number {
      let x = 1;
      for (let i = 0; i < 1e6; i++) x = (x * 31 + i) % 1009;
      return x;
    }`;
  const project = new TestProject().day(1, 'part1: { "../odd": churn }', { above });
  const { stdout } = await project.aoc("2015/1 --profile --warm");
  expect(stdout).toMatch(/% +churn +packages.1.index\.ts:3\n.*% +collecting garbage\n/s);
  expect(stdout).toMatch(/collecting garbage\n.*by line\n.*% +index\.ts:5 +for \(let i/);

  const file = project.read("profiles/2015-1-part1-%2e%2e%2fodd.cpuprofile");
  const { nodes, samples, timeDeltas } = JSON.parse(file);
  expect(samples).toHaveLength(timeDeltas.length);
  const urls = nodes.map(({ callFrame }) => callFrame.url);
  expect(urls).toContainEqual(expect.stringMatching(/index\.ts$/));
});

test("a profile names the file of a toolkit function", async () => {
  const source = `
    import { IntMap } from "@aoc-workbench/toolkit";

    export const part1 = () => {
      const map = new IntMap();
      for (let n = 0; n < 3e5; n++) map.set(7 * n, n);
      return 1;
    };`;
  const project = new TestProject().write("a.ts", source);
  const { json } = await project.aoc("a.ts --text 1 --profile --json");
  const places = json.results[0].profile.functions.map(({ place }) => place);
  expect(places).toContainEqual(expect.stringMatching(/^toolkit.src.int-\w+\.ts$/));
  expect(places).not.toContain("");
});

test("a script is profiled as a whole", async () => {
  const source = `
    function count(to) {
      let n = 0;
      while (n < to) n++;
      return n;
    }
    console.log(count(5e7));`;
  const { json } = await new TestProject().write("a.js", source).aoc("a.js --profile --json");
  const { functions } = json.results[0].profile;
  expect(functions).toContainEqual(expect.objectContaining({ name: "count", place: "a.js:2" }));
});
