import { expect, test } from "vitest";
import { FONTS } from "./fonts.ts";
import { readLetters, stripColours } from "./read-letters.ts";

const drawn = (rows, ink, paper) =>
  rows.map((row) => row.replace(/./g, (dot) => (dot === "#" ? ink : paper))).join("\n");
const HY = [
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
    expect(readLetters(drawn(framed, ink, paper).replace(/ +$/gm, ""))).toBe(letters);
  }
  expect(readLetters(drawn(HY, ink, paper))).toBe("HYL");
});

test("one wrong dot, or no picture, gives no guess", () => {
  for (const text of [
    HY.with(1, "#..#.#...##..#").join("\n"),
    HY.slice(1).join("\n"),
    "ABC",
    "\n",
    "#\n#",
  ]) {
    expect(readLetters(text)).toBeUndefined();
  }
});

test.each([
  ["\x1b[32m#\x1b[0m", "."],
  ["\x1b[1;38;5;208m█\x1b[39m", "\x1b[2m \x1b[22m"],
  ["\x1b[42m  \x1b[49m", "  "],
  ["\x1b[97m█", "\x1b[30m█"],
])("reads through colour: %j on %j", (ink, paper) => {
  expect(readLetters(drawn(HY, ink, paper))).toBe("HYL");
});

test("a picture without its colours still shows what they drew", () => {
  expect(stripColours("\x1b[42m \x1b[0m  \n  \x1b[42m \x1b[0m")).toBe("#..\n..#");
  expect(stripColours("\x1b[32mo\x1b[0m-\n--")).toBe("o-\n--");
});
