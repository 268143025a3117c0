import { expect, test } from "vitest";
import { parseCommandLine } from "./command-line.ts";
import { FLAGS } from "./flags.ts";

const command = {
  usage: "run <puzzle>",
  summary: "",
  flags: { ...FLAGS.input, ...FLAGS.param, ...FLAGS.json, ...FLAGS.file },
};
const parse = (...words) => parseCommandLine({ commands: [command] }, words);

test.each([
  "007",
  "0x10",
  "123456789012345678901234567890",
  "-5",
  "-",
  "--",
  "--json",
  "--args",
  " a=b ",
  "",
])("%j arrives as typed", (text) => {
  const { args, flags, errorMessage } = parse("run", "015", "--text", text);
  expect(errorMessage).toBeUndefined();
  expect(args).toEqual(["015"]);
  expect(flags.one("text")).toBe(text);
  expect(flags.has("json")).toBe(false);
});

test.each([
  ["run 1 --input -", "input", ["-"]],
  ["run 1 --param a=1 --param=b=2", "param", ["a=1", "b=2"]],
  ["run 1 --example 2", "example", ["2"]],
  ["run --example day1", "example", [""]],
  ["run 1 --example --json", "example", [""]],
  ["run 1 -- --json", "json", [""]],
  ["run 1 --args a -- --json", "args", ["a", "--", "--json"]],
])("%s gives --%s the values %j", (line, name, values) => {
  const { flags, errorMessage } = parse(...line.split(" "));
  expect(errorMessage).toBeUndefined();
  expect(flags.all(name)).toEqual(values);
});

test.each([
  ["run 1 --fast", "Unknown flag --fast"],
  ["run 1 --input", "needs a value"],
  ["run 1 --trim=yes", "takes no value"],
  ["run 1 2", 'Unexpected "2"'],
  ["run", "Name a puzzle"],
  ["walk", "Choose from: run"],
])("%s is an error, and a later --json is still read", (line, cause) => {
  const { flags, errorMessage } = parse(...line.split(" "), "--json");
  expect(errorMessage).toContain(cause);
  expect(flags.has("json")).toBe(true);
});
