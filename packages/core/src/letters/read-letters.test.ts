import { expect, test } from "vitest";
import { FONTS } from "./fonts.ts";
import { readLetters, stripColours } from "./read-letters.ts";

function drawn(rows, ink, paper) {
  const redraw = (dot) => (dot === "#" ? ink : paper);
  return rows.map((row) => row.replace(/./g, redraw)).join("\n");
}

/** The Y touches the L. */
const HYL = [
  "#..#.#...##...",
  "#..#.#...##...",
  "####..#.#.#...",
  "#..#...#..#...",
  "#..#...#..#...",
  "#..#...#..####",
];

test.each([
  ["#", "."],
  ["█", " "],
  ["1", "0"],
  [".", "#"],
  ["⬜️", "⬛️"],
  ["██", "  "],
  ["# ", ". "],
])("reads both fonts in %j on %j", (ink, paper) => {
  for (const { letters, rows } of FONTS) {
    const framed = ["..", ...rows.map((row) => `..${row}`), ""];
    const withoutFinalSpaces = drawn(framed, ink, paper).replace(/ +$/gm, "");
    expect(readLetters(withoutFinalSpaces)).toBe(letters);
  }
  expect(readLetters(drawn(HYL, ink, paper))).toBe("HYL");
});

test.each([
  ["a picture with one wrong dot", HYL.with(1, "#..#.#...##..#").join("\n")],
  ["a picture without its first row", HYL.slice(1).join("\n")],
  ["a word", "ABC"],
  ["a line end", "\n"],
  ["two dots", "#\n#"],
])("%s gives no letters", (_, text) => {
  expect(readLetters(text)).toBeUndefined();
});

test.each([
  ["\x1b[32m#\x1b[0m", "."],
  ["\x1b[1;38;5;208m█\x1b[39m", "\x1b[2m \x1b[22m"],
  ["\x1b[42m  \x1b[49m", "  "],
  ["\x1b[97m█", "\x1b[30m█"],
])("reads through colour: %j on %j", (ink, paper) => {
  expect(readLetters(drawn(HYL, ink, paper))).toBe("HYL");
});

test("a picture without its colours still shows what they drew", () => {
  expect(stripColours("\x1b[42m \x1b[0m  \n  \x1b[42m \x1b[0m")).toBe("#..\n..#");
  expect(stripColours("\x1b[32mo\x1b[0m-\n--")).toBe("o-\n--");
});
