import fc from "fast-check";
import { expect, test } from "vitest";
import { bigIntegerList, integerList, integers } from "./integer-list.ts";

test("reads any list in any accepted form", () => {
  const separators = [",", ", ", ";", " ; ", " ", "\t", "\u00a0", "\n", "\n\n", ",\n", " ,\n  "];
  const forms = fc.record({
    separator: fc.constantFrom(...separators),
    enclosure: fc.constantFrom(
      ["", ""],
      ["[", "]"],
      ["(\n", "\n)"],
      ["{ ", " };"],
      ["'", "'"],
      ["“[", "]”"],
    ),
    quote: fc.constantFrom("", '"'),
    zeros: fc.constantFrom("", "00"),
    preamble: fc.constantFrom("", "\n \n", "# 1,2\n", "Day 15 input\n", "# a\nÜbung 3\n#b\n"),
    hasFinalSeparator: fc.boolean(),
  });
  fc.assert(
    fc.property(fc.array(fc.maxSafeInteger(), { minLength: 1 }), forms, (values, form) => {
      const { separator, enclosure, quote, zeros, preamble, hasFinalSeparator } = form;
      const [opener, closer] = enclosure;
      const padded = values.map((value) => String(value).replace(/\d/, `${zeros}$&`));
      let list = padded.map((item) => quote + item + quote).join(separator);
      if (hasFinalSeparator && opener !== "'") list += separator;
      expect(integers(preamble + opener + list + closer)).toEqual(values);
    }),
    { numRuns: 1000 },
  );
});

test("any text is refused, or read as exactly the digits that it holds", () => {
  const text = fc.string({ unit: fc.constantFrom(..."0011227,,; \n[]\"'-.x"), maxLength: 9 });
  fc.assert(
    fc.property(text, (typed) => {
      let read = [];
      try {
        read = integers(typed);
      } catch (error) {
        return error.code === "BAD_INPUT";
      }
      const withoutTitle = typed.replace(/^\s*xx.*/, "");
      expect(withoutTitle).not.toMatch(/[.x]|[,;]\s*[,;]|\d-/);
      // `|| 0` turns -0 into 0.
      expect(read).toEqual(withoutTitle.match(/-?\d+/g).map((digits) => Number(digits) || 0));
    }),
    { numRuns: 5000 },
  );
});

test.each([
  ["0,,6", "line 1, column 3: a number is missing"],
  [",0", "column 1: a number is missing"],
  ['"0","","6"', "column 5: these quotes hold no number"],
  ["0,3,x6", 'column 5: "x6" is not an integer'],
  ["1\n12.5", 'line 2, column 1: "12.5"'],
  ["1e3", '"1e3"'],
  ["0x10", '"0x10"'],
  ["1'000'000", "column 2"],
  ["1\u200b2", '"1<U+200B>2"'],
  ["9007199254740992", "out of range"],
  ["0,3,6 \n1,3,2", "line 2, column 1: a second list"],
  ["0\n3\n1,2", "line 2, column 1: a second list"],
  ["[0]\n[3]", "line 2, column 1: a second list"],
  ["[0,3],\n[1,2]", "line 2, column 1: a second list"],
  ['"0,3" "1,2"', "column 7: a second list"],
  ["[0,3", "column 1: this [ has no partner"],
  ["0,3]", "column 4: this ] has no partner"],
  ["Title\nAnother\n1", 'line 2, column 1: "Another"'],
  ["Numbers: 0,3,\n6", "could be a title"],
  ["Numbers: 0,3\n", '"Numbers:"'],
  ["1\n# below", 'line 2, column 1: "#"'],
  ["[]", "empty"],
])("refuses %j", (text, message) => expect(() => integers(text)).toThrow(message));

test.each([
  "Input: 125",
  "seeds: 79 14",
  "input=[1]",
  "Stones 125",
  "my row 1 2",
  "Day 15: 0",
  "Day 15:0,3",
])("%j labels numbers, and is refused", (line) => {
  expect(() => integers(`${line}\n17`)).toThrow("could be a title");
});

test.each([
  "Day 15 input",
  "Day 15",
  "Player 1:",
  "AoC 2020, day 15: Recitation",
  "Saved 2020-12-15 05:00",
])("%j is a title", (line) => {
  expect(integers(`${line}\n17`)).toEqual([17]);
});

test("a refusal shows the line with a caret, cut down if it is long", () => {
  expect(() => integers("# note\n0,\t3,x6")).toThrow("\n  0, 3,x6\n       ^");
  expect(() => integers(`${"1,".repeat(99)}x${",2".repeat(99)}`)).toThrow(
    `\n  …${"1,".repeat(16)}x${",2".repeat(15)},…\n  ${" ".repeat(33)}^`,
  );
});

test("says what it skips", () => {
  const notes = [];
  integers("# a\nDay 15\n# b\n1", { note: (text) => notes.push(text) });
  expect(notes).toEqual(["Skipped 2 comment lines.", 'Skipped line 2 as a title: "Day 15"']);
});

test("holds a day's limits, to the last value", () => {
  const small = integerList({ min: 0, max: 9, maxCount: 2 });
  expect(small("0 9")).toEqual([0, 9]);
  expect(() => small("-1")).toThrow("from 0 to 9");
  expect(() => small("10")).toThrow("from 0 to 9");
  expect(() => small("1 2 3")).toThrow("limit of 2 numbers");
  const big = bigIntegerList({ min: 0n, maxDigits: 20 });
  expect(big(`000${"9".repeat(20)}`)).toEqual([10n ** 20n - 1n]);
  expect(() => big("9".repeat(21))).toThrow("at most 20 digits");
  expect(() => big("-1")).toThrow("from 0 up");
});

test("refuses thousands separators only on request, and only where they could be meant", () => {
  const stones = integerList({ refuseThousands: true });
  for (const text of ["1,000 17", "17 12,345,678", "[125,170]", "17,1,000"]) {
    expect(() => stones(text)).toThrow("one number or several");
  }
  for (const text of ["125,17", "1, 000", "0,1,10,99,999", "7310,520", "1,2345"]) {
    expect(stones(text)).toEqual(integers(text));
  }
  expect(integers("1,000")).toEqual([1, 0]);
});
