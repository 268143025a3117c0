import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { addPageExamples, editExamples, readPageExamples } from "./examples.ts";

const ID = { year: 2015, day: 1 };
const DROPPED = { input: "", answer: null };

function storeWith(examples, more = {}) {
  const root = mkdtempSync(join(tmpdir(), "examples-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const path = join(root, "2015", "01.examples.json");
  mkdirSync(join(root, "2015"));
  writeFileSync(path, JSON.stringify({ version: 1, ...more, examples }));
  return {
    root,
    inputs: root,
    onLockWait() {},
    read: () => JSON.parse(readFileSync(path, "utf8")),
  };
}

test("edits keep each other's entries, and whatever was written by hand", async () => {
  const byHand = [
    { part: 2, answer: null, why: "too slow" },
    { part: 1, input: "a", answer: 1, note: "mine" },
    { part: 1, input: "b", answer: null },
  ];
  const store = storeWith(byHand, { about: "socks" });
  await Promise.all(
    ["a\n", "c", "d"].map((input) => editExamples(store, ID, 1, { add: { input, answer: "5" } })),
  );
  await editExamples(store, ID, 1, { drop: "d\n", add: { input: "e", answer: "6" } });
  const { about, examples } = store.read();
  expect(about).toBe("socks");
  expect(examples.slice(0, 3)).toEqual(byHand.with(1, { ...byHand[1], answer: "5" }));
  const addedInputs = examples.slice(3).map(({ input }) => input);
  expect(addedInputs.sort()).toEqual(["c", "e"]);
});

test.each([
  ["part 1's text, while that is in use", undefined, "a", { input: "a", answer: "2" }],
  ["no text that was dropped", { drop: "a" }, "a", DROPPED],
  ["no text that was replaced", { drop: "a", add: { input: "b", answer: "1" } }, "a", DROPPED],
  ["a text of its own", { drop: "a" }, "c", { input: "c", answer: "2" }],
])("part 2 stores %s", async (_, edit, input, entry) => {
  const store = storeWith([]);
  const first = { part: 1, input: "a", answer: "1" };
  await addPageExamples(store, ID, [first]);
  if (edit) await editExamples(store, ID, 1, edit);
  const before = store.read().examples;
  await addPageExamples(store, ID, [first, { part: 2, input, answer: "2" }]);
  expect(store.read().examples).toEqual([...before, { part: 2, ...entry }]);
});

test.each([
  [{ part: 1, input: "a", anwser: "1" }, 'unknown key "anwser", and no "answer"'],
  [{ part: 1, text: "a", answer: "1" }, 'unknown key "text", and no "input"'],
  [{ Part: 1, input: "a", answer: "1" }, 'unknown key "Part", and no "part"'],
])("the misspelt key of %j is named", (entry, cause) => {
  expect(() => readPageExamples(storeWith([entry]), ID)).toThrow(cause);
});

test("an example of one's own for part 1 drops nothing from part 2", async () => {
  const store = storeWith([{ part: 1, input: "mine", answer: "1" }]);
  const found = [1, 2].map((part) => ({ part, input: "a", answer: "2" }));
  await addPageExamples(store, ID, found);
  expect(store.read().examples[1]).toEqual({ part: 2, input: "a", answer: "2" });
});
