import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { readAnswers, updateAnswers } from "./answers.ts";
import { readPageExamples } from "./examples.ts";

const ID = { year: 2015, day: 1 };
const EMPTY = { version: 1, answers: {}, submissions: [] };
const PENDING = { part: 1, answer: "7", at: "2015-12-01T05:10:00.000Z" };

function storeWith(kind, document) {
  const root = mkdtempSync(join(tmpdir(), "aoc-document-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const path = join(root, "2015", `01.${kind}.json`);
  mkdirSync(join(root, "2015"));
  writeFileSync(path, JSON.stringify(document));
  return { root, inputs: root, path };
}

test.each([
  [null, "the whole must be an object, but is null"],
  [{ answers: {}, submissions: [] }, "version is missing"],
  [{ ...EMPTY, answers: { 1: { answer: 7 } } }, "answers.1.answer must be a string, but is 7"],
  [{ ...EMPTY, answers: { 3: { answer: "7" } } }, 'answers.3 must be "1" or "2", but is "3"'],
  [{ ...EMPTY, answers: [] }, "answers must be an object, but is []"],
  [{ ...EMPTY, submissions: {} }, "submissions must be a list"],
  [{ ...EMPTY, submissions: [PENDING] }, "submissions.0.verdict is missing"],
  [{ ...EMPTY, lockedUntil: "soon" }, 'lockedUntil must be a date, but is "soon"'],
  [
    { ...EMPTY, earlierPending: [{ ...PENDING, part: 3 }] },
    "earlierPending.0.part must be 1 or 2, but is 3",
  ],
])("the answers %j are refused by the name of the field", (document, message) => {
  expect(() => readAnswers(storeWith("answers", document), ID)).toThrow(message);
});

test("an update keeps the fields that the schema doesn't know", async () => {
  const document = {
    ...EMPTY,
    note: "mine",
    answers: { 1: { answer: "7", source: "me", why: "luck" } },
  };
  const store = storeWith("answers", document);
  await updateAnswers(store, ID, ({ pending }) => pending.push(PENDING));
  expect(JSON.parse(readFileSync(store.path, "utf8"))).toEqual({ ...document, pending: PENDING });
});

test("examples may be written by hand, with a number as the answer or null with no input", () => {
  const examples = [
    { part: 1, input: "a", answer: 14 },
    { part: 2, answer: null },
    { part: 2, input: null, answer: null },
  ];
  expect(readPageExamples(storeWith("examples", { version: 1, examples }), ID)).toEqual([
    { part: 1, input: "a", answer: "14" },
    { part: 2, input: "", answer: null },
    { part: 2, input: "", answer: null },
  ]);
});

test.each([
  [{ part: 1, answer: "14" }, "examples.0 must be an example with an input"],
  [{ part: 1, input: "a", answer: 2 ** 60 }, "examples.0.answer must be in quotes"],
  [{ part: 1, input: "a", answer: true }, "examples.0.answer must be a string or a number"],
])("the example %j is refused", (example, message) => {
  const store = storeWith("examples", { version: 1, examples: [example] });
  expect(() => readPageExamples(store, ID)).toThrow(message);
});
