import { expect, test } from "vitest";
import { parseCommandLine } from "./command-line.ts";
import { FLAGS } from "./flags.ts";

const command = {
  usage: "run <puzzle>",
  summary: "",
  flags: { ...FLAGS.input, ...FLAGS.param, ...FLAGS.json },
};
const parse = (...words) => parseCommandLine({ commands: [command] }, words);

test.each(["007", "0x10", "123456789012345678901234567890", "-5", "-", "--json", " a=b ", ""])(
  "%j arrives as typed",
  (text) => {
    const { args, flags, errorMessage } = parse("run", "015", "--text", text);
    expect([args, flags.one("text"), flags.has("json"), errorMessage]).toEqual([
      ["015"],
      text,
      false,
      undefined,
    ]);
  },
);

test.each([
  ["run 1 --fast", "Unknown flag --fast"],
  ["run 1 --input", "needs a value"],
  ["run 1 2", 'Unexpected "2"'],
  ["run", "Name a puzzle"],
  ["walk", "Choose from: run"],
])("%s is a fault, which hides no later --json", (line, cause) => {
  const { flags, errorMessage } = parse(...line.split(" "), "--json");
  expect([errorMessage, flags.has("json")]).toEqual([expect.stringContaining(cause), true]);
});
