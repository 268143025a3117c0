import fc from "fast-check";
import { expect, test } from "vitest";
import { blocks, grid, lines, paddedGrid } from "./layout.ts";

test("lines keep spaces and inner blanks", () => {
  expect(lines(" a \r\n\nb\n")).toEqual([" a ", "", "b"]);
  expect(lines("")).toEqual([]);
});

test("blocks are split at any run of blank lines", () => {
  expect(blocks("\n a\nb\n\n \n\nc\n")).toEqual([" a\nb", "c"]);
});

test("a grid is a rectangle", () => {
  expect(grid(" #\n🎄.")).toEqual([
    [" ", "#"],
    ["🎄", "."],
  ]);
  expect(() => grid("##\n#")).toThrow(/line 2.*paddedGrid/);
  expect(paddedGrid(" #\n#")).toEqual([
    [" ", "#"],
    ["#", " "],
  ]);
});

test("blocks are the runs of lines that aren't blank", () => {
  const unit = fc.constantFrom("a", " ", "\t", "\n", "\n", "\r\n");
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      const runs = [[]];
      for (const line of lines(text)) {
        if (line.trim() === "") runs.push([]);
        else runs.at(-1).push(line);
      }
      const expected = runs.filter((run) => run.length > 0).map((run) => run.join("\n"));
      expect(blocks(text)).toEqual(expected);
    }),
    { numRuns: 1000 },
  );
});
