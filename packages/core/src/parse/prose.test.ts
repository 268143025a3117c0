import fc from "fast-check";
import { expect, test } from "vitest";
import { bigIntegersIn, integer, integersIn } from "./prose.ts";

test.each([
  ["p=0,4 v=3,-3", [0, 4, 3, -3]],
  ["2-4,6-8 room-7", [2, 4, 6, 8, 7]],
  ["x=-10..-5, y=+2..7.", [-10, -5, 2, 7]],
  ["−3 -0", [-3, 0]],
  ["none", []],
])("finds the integers in %j", (text, values) => expect(integersIn(text)).toEqual(values));

test("nothing is rounded", () => {
  expect(() => integersIn("at 9007199254740993")).toThrow("bigIntegersIn");
  expect(() => integersIn("at 1.5")).toThrow("fraction");
  expect(bigIntegersIn("at -9007199254740993")).toEqual([-9007199254740993n]);
  expect(integer(" -07 ")).toBe(-7);
  for (const text of ["", "1e3", "0x10", "1.5", "9007199254740993"]) {
    expect(() => integer(text)).toThrow(`"${text}"`);
  }
});

test("integersIn finds what a regular expression finds", () => {
  const unit = fc.constantFrom(..."0179-−+ aZ@[,é\n");
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 12 }), (text) => {
      const found = text.match(/(?:(?<![A-Za-z\d])[-−])?\d+/g) ?? [];
      // `+ 0` turns -0 into 0.
      expect(integersIn(text)).toEqual(found.map((digits) => Number(digits.replace("−", "-")) + 0));
    }),
    { numRuns: 1000 },
  );
});
