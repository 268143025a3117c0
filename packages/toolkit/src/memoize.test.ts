import { expect, test } from "vitest";
import { memoize } from "./index.ts";

test("memoize tells all different arguments apart, and no equal ones", () => {
  const makeArgumentLists = () => [
    [1],
    ["1"],
    [1n],
    [[1]],
    [1, 2],
    ["1,2"],
    [[1, 2]],
    [[1], [2]],
    [],
    [undefined],
    [null],
    [{ a: 1 }],
    [new Set([1])],
  ];
  let calls = 0;
  const callNumber = memoize(() => calls++);
  const callWithEach = () => makeArgumentLists().map((given) => callNumber(...given));
  const oneCallEach = [...makeArgumentLists().keys()];
  expect(callWithEach()).toEqual(oneCallEach);
  // Equal arguments, made anew, get the cached results.
  expect(callWithEach()).toEqual(oneCallEach);
});

test("memoize remembers undefined, and not a throw", () => {
  let calls = 0;
  const nothing = memoize(() => {
    calls++;
    if (calls === 1) throw new Error("once");
  });
  expect(() => nothing(1)).toThrow("once");
  for (const given of [1, 1, "a", "a"]) expect(nothing(given)).toBeUndefined();
  expect(calls).toBe(3);
});
