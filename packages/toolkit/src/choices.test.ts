import { expect, test } from "vitest";
import { combinations, permutations } from "./index.ts";

const upTo = (length) => [...Array(length).keys()];
const words = (choices) => Array.from(choices, (choice) => choice.join(""));

test("choices come in order, each once", () => {
  expect(words(combinations("abc", 2))).toEqual(["ab", "ac", "bc"]);
  expect(words(permutations("abc"))).toEqual(["abc", "acb", "bac", "bca", "cab", "cba"]);
  expect(words(permutations("abc", 1))).toEqual(["a", "b", "c"]);
});

test.each([
  [2, 6],
  [0, 1],
  [5, 0],
])("%i of four items can be picked in %i ways", (count, ways) => {
  expect([...combinations("abcd", count)]).toHaveLength(ways);
});

test("a count of choices that is no number is an error", () => {
  expect(() => [...combinations("abc")]).toThrow("with an integer");
  expect(() => [...permutations("abc", "2")]).toThrow("with an integer");
});

test.each(upTo(6))("orderings of %i of four items come in the order of counting", (count) => {
  const base4Digits = (n) => upTo(count).map((at) => Math.floor(n / 4 ** (count - 1 - at)) % 4);
  const allLists = upTo(4 ** count).map(base4Digits);
  const withoutRepeats = allLists.filter((list) => new Set(list).size === count);
  expect([...permutations(upTo(4), count)]).toEqual(withoutRepeats);
});
