import { join } from "node:path";
import { expect, test } from "vitest";
import { TestProject } from "../../test/project.ts";
import { readSaved } from "./saved.ts";

/** A row as the first release saved it. Each later one added fields. */
const FIRST = {
  puzzle: "2015/1",
  part: 1,
  strategy: "default",
  params: {},
  input: "example",
  inputHash: "sha256:0",
  status: "measured",
  answer: "6",
  medianMs: 2,
  spreadMs: 0,
  coldMs: 5,
  samples: 50,
  peakRssBytes: 6e7,
};
const WITH_ROUNDS = {
  ...FIRST,
  parseMs: 1,
  keepsState: false,
  rounds: [{ ms: 2, referenceMs: 1 }],
};
const WITH_RANKED_MS = { ...WITH_ROUNDS, topLevelMs: 10, isScript: false };
const ROUNDS = [{ ms: 2, rankedMs: 2, referenceMs: 1 }];
const CURRENT = {
  rankedBy: "whole-run",
  countsParse: true,
  rankedMs: 16,
  rounds: [{ ms: 5, rankedMs: 16, referenceMs: 1 }],
};

test.each([
  ["no rounds", FIRST, { rankedBy: "warm", countsParse: false, rankedMs: 2, rounds: [] }],
  ["rounds", WITH_ROUNDS, { rankedBy: "warm", rankedMs: 2, rounds: ROUNDS }],
  [
    "kept state",
    { ...WITH_ROUNDS, keepsState: true },
    { rankedBy: "cold", rankedMs: 2, rounds: ROUNDS },
  ],
  [
    "a long call",
    { ...WITH_ROUNDS, medianMs: 1900, coldMs: 2000 },
    { rankedBy: "cold", rankedMs: 1900 },
  ],
  ["a long call and no rounds", { ...FIRST, medianMs: 1900, coldMs: 2000 }, { rankedBy: "warm" }],
  [
    "a first call beside a long one",
    { ...WITH_ROUNDS, rankedBy: "cold" },
    { rankedBy: "cold", rankedMs: 5, rounds: [] },
  ],
  ["a long call in a sweep", { ...WITH_ROUNDS, coldMs: 2, rankedBy: "warm" }, { rankedBy: "cold" }],
  [
    "parsing",
    { ...WITH_RANKED_MS, rankedBy: "warm-with-parse", rankedMs: 3 },
    { rankedBy: "warm", countsParse: true, rankedMs: 3, rounds: [] },
  ],
  [
    "a whole run",
    { ...WITH_RANKED_MS, rankedBy: "whole-run", rankedMs: 6 },
    { rankedBy: "whole-run", countsParse: true, rankedMs: 16, rounds: [] },
  ],
  [
    "a script",
    { ...WITH_RANKED_MS, isScript: true, coldMs: 2, rankedBy: "whole-run", rankedMs: 2 },
    { rankedBy: "whole-run", countsParse: true, rankedMs: 2, rounds: ROUNDS },
  ],
  ["countsParse", { ...WITH_RANKED_MS, ...CURRENT }, CURRENT],
])("a saved row with %s opens, with the measure that it was timed by", (_, row, wanted) => {
  const file = {
    version: 1,
    machine: { cpu: "Old" },
    results: [row, { status: "failed" }],
    errors: [],
  };
  const project = new TestProject().write("old.json", JSON.stringify(file));
  expect(readSaved(join(project.root, "old.json")).results).toMatchObject([wanted]);
});

test.each(["rankedBy", "rankedMs", "rounds"])("a current row without %s is refused", (field) => {
  const row = { ...WITH_RANKED_MS, ...CURRENT, [field]: null };
  const file = { version: 1, machine: { cpu: "Old" }, results: [row] };
  const project = new TestProject().write("old.json", JSON.stringify(file));
  expect(() => readSaved(project.path("old.json"))).toThrow(field);
});
