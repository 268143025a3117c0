import { readdirSync, readFileSync } from "node:fs";
import * as core from "@aoc-workbench/core";
import { expect, test } from "vitest";
import { WORKS } from "../bench/pair.ts";
import * as toolkit from "./index.ts";

test.each(Object.entries(WORKS))("%s gives the same with the helper as by hand", (_, work) => {
  const input = work.input(work.sizes[0]);
  expect(work.helper(input)).toBe(work.byHand(input));
});

test("every helper is in a work", () => {
  const folder = new URL("../bench/works/", import.meta.url);
  const sources = readdirSync(folder).map((name) => readFileSync(new URL(name, folder), "utf8"));
  const isUsed = (name) => sources.some((source) => new RegExp(`\\b${name}[(.<]`).test(source));
  const exported = { ...core, ...toolkit };
  const helpers = Object.keys(exported).filter((name) => typeof exported[name] === "function");
  expect(helpers.filter((name) => !isUsed(name))).toEqual(["definePuzzle", "InputError"]);
});
