/** A file that opens its own input would give that input's answer, whichever one was asked for. */

import { expect, test } from "vitest";
import { TestProject } from "../../../test/project.ts";

test.each([
  [
    "in its part",
    `import { readFileSync } from "node:fs";
    export const part1 = () => readFileSync("input.txt", "utf8").trim();`,
  ],
  [
    "as it loads",
    `import { readFile } from "node:fs/promises";
    const text = await readFile(new URL("input.txt", import.meta.url), "utf8");
    export const part1 = () => text.trim();`,
  ],
  [
    "from the folder above",
    `import fs from "node:fs";
    export const part1 = () => fs.readFileSync("../input.txt", "utf8").trim();`,
  ],
  [
    "by import",
    `import text from "./input.txt";
    export const part1 = () => text.trim();`,
  ],
  ["by require", 'exports.part1 = () => require("./input.txt").trim();'],
])("a file that opens input.txt %s answers for no other input", async (_, source) => {
  const project = new TestProject().writeAll({
    "old/a.js": source,
    "old/input.txt": "5\r\n",
    "input.txt": "5",
  });
  expect((await project.aoc("run old/a.js --json")).answers).toEqual(["5"]);
  expect((await project.aoc("run old/a.js --json --text 5")).answers).toEqual(["5"]);
  expect(await project.aoc("run old/a.js --text 3")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("opens input.txt itself"),
  });
});

test.each([
  [
    "as it loads",
    `const text = require("fs").readFileSync("data/7.in", "utf8");
    exports.part1 = () => Number(text);`,
  ],
  ["in the part", 'exports.part1 = () => Number(require("./data/7.json"));'],
  [
    "in parse",
    `exports.parse = () => require("./data/7.json");
    exports.part1 = (seven) => seven;`,
  ],
  [
    "for its own call of parse",
    `exports.parse = (text) => Number(text);
    exports.part1 = () => exports.parse(require("./data/7.json"));`,
  ],
])("a file that takes no text answers only for what it reads %s", async (_, source) => {
  const project = new TestProject().writeAll({
    "a.js": source,
    "data/7.in": "7\n",
    "data/7.json": "7",
    "input.txt": "1",
  });
  expect((await project.aoc("run a.js --json")).answers).toEqual(["7"]);
  expect((await project.aoc("run a.js --json --input data/7.in")).answers).toEqual(["7"]);
  expect(await project.aoc("run a.js --input input.txt")).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/opens 7\.\w+ itself/),
  });
});

test("a part that takes the text may read other files too", async () => {
  const project = new TestProject().writeAll({
    "a.js": `
      const own = require("./7.json");
      exports.part1 = (text = own) => text * own;`,
    "7.json": "7",
  });
  expect((await project.aoc("run a.js --text 3 --json")).answers).toEqual(["21"]);
});

test("a file may read input.txt if it does so only as a script", async () => {
  const project = new TestProject().writeAll({
    "a.js": `
      exports.part1 = (text) => text;
      if (require.main === module) require("./input.txt");`,
    "input.txt": "5",
  });
  expect((await project.aoc("run a.js --text 3 --json")).answers).toEqual(["3"]);
});
