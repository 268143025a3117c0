import { readdirSync, readFileSync } from "node:fs";
import * as core from "@aoc-workbench/core";
import { expect, test } from "vitest";
import { WORKS } from "../bench/pair.ts";
import * as toolkit from "./index.ts";

test.each(Object.entries(WORKS))("%s gives what the hand gives", (_, work) => {
  const input = work.input(work.sizes[0]);
  expect(work.helper(input)).toBe(work.byHand(input));
});

test("every helper is in a work", () => {
  const folder = new URL("../bench/works/", import.meta.url);
  const source = readdirSync(folder)
    .map((name) => readFileSync(new URL(name, folder), "utf8"))
    .join();
  const helpers = Object.entries({ ...core, ...toolkit }).filter(
    ([, value]) => typeof value === "function",
  );
  const missing = helpers
    .map(([name]) => name)
    .filter((name) => !new RegExp(`\\b${name}[(.<]`).test(source));
  expect(missing).toEqual(["definePuzzle", "InputError"]);
});
