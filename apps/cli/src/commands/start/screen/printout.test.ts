import { expect, test } from "vitest";
import { Printout } from "./printout.ts";

test("gives whole lines with their colours, and no other control", () => {
  const printout = new Printout();
  printout.add("\x1b[2J\x1b[?1049h\x1b]0;title\x07\x1b[31mred\r\n1%\r2%");
  expect(printout.take(false, 9)).toEqual({ lines: "\x1b[31mred\x1b[0m\n", unfinished: "2%" });
  printout.add("\x1b[1G\x1b[0mdone");
  expect(printout.take(true, 9)).toEqual({ lines: "\x1b[31m\x1b[0mdone\x1b[0m\n", unfinished: "" });
});

test.each(["a line\n", "no line end"])("holds only the end of %j without end, and says so", (text) => {
  const printout = new Printout();
  for (let round = 0; round < 5; round++) {
    printout.add(text.repeat(100_000));
    printout.trim();
  }
  printout.addLines("last");
  const { lines } = printout.take(true, 9);
  expect([/\d+ lines? left out/.test(lines), lines.length < 1_000_100, lines.endsWith("\nlast\n")]).toEqual([
    true,
    true,
    true,
  ]);
});

test("gives just the end of a long line that is still being written", () => {
  const printout = new Printout();
  printout.add(`${"█".repeat(100_000)}end`);
  expect(printout.take(false, 6)).toEqual({ lines: "", unfinished: "…██end" });
});
