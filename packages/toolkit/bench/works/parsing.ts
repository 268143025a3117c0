import {
  bigIntegerList,
  bigIntegersIn,
  blocks,
  grid,
  integer,
  integerList,
  integers,
  integersIn,
  lines,
  paddedGrid,
  readLetters,
} from "@aoc-workbench/core";
import { FONTS } from "../../../core/src/letters/fonts.ts";
import {
  addUp,
  listOf,
  randomBelow,
  randomList,
  randomPicture,
  type Works,
  work,
} from "../work.ts";

const FONT = FONTS[0]!;
const GLYPHS = Array.from(FONT.letters, (_, at) => FONT.rows.map((row) => row.split(" ")[at]!));
const LETTER_BY_GLYPH = new Map(GLYPHS.map((rows, at) => [rows.join(""), FONT.letters[at]!]));
const NARROW_GLYPHS = GLYPHS.filter(([top]) => top!.length === 4);

/** Makes an answer that depends on a parsed list, at next to no cost. */
function checksum(numbers: readonly (number | bigint)[]): number {
  return numbers.length + (Number(numbers.at(-1)) % 1000);
}

/** Makes a text such as "x=12, y=-7". */
function prose(count: number): string {
  const assignments = listOf(count, (at) => `${"xy"[at % 2]}=${randomBelow(2000) - 500}`);
  return assignments.join(", ");
}

const naturals = integerList({ min: 0 });
const bigIntegers = bigIntegerList();

export const parsing: Works = {
  lines: work({
    sizes: [8, 800_000],
    input: (count) => listOf(count, () => `move ${randomBelow(30)} from 2 to 7`).join("\n"),
    byHand: (text) => text.split("\n").length,
    helper: (text) => lines(text).length,
  }),
  blocks: work({
    sizes: [3, 300_000],
    input: (count) =>
      listOf(count, () => randomList(1 + randomBelow(8), 1e5).join("\n")).join("\n\n"),
    byHand: (text) => text.split("\n\n").length,
    helper: (text) => blocks(text).length,
  }),
  grid: work({
    sizes: [100, 4_000_000],
    input: (cells) => randomPicture(cells, ".#"),
    byHand: (text) => text.split("\n").map((row) => row.split("")).length,
    helper: (text) => grid(text).length,
  }),
  paddedGrid: work({
    sizes: [9, 180_000],
    input: (count) => listOf(count, () => "[A] ".repeat(1 + randomBelow(9))).join("\n"),
    byHand(text) {
      const rows = text.split("\n");
      const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
      return rows.map((row) => row.padEnd(width).split(""))[0]!.length;
    },
    helper: (text) => paddedGrid(text)[0]!.length,
  }),
  integer: work({
    sizes: [4, 1_000_000],
    input(count) {
      // The words are split from a text, as a solver's are.
      const text = listOf(count, () => randomBelow(2e6) - 1e6).join(" ");
      return text.split(" ");
    },
    byHand: (words) => addUp(words, (word) => Number(word)),
    helper: (words) => addUp(words, (word) => integer(word)),
  }),
  integers: work({
    sizes: [6, 600_000],
    input: (count) => randomList(count, 100).join(" "),
    byHand: (text) => checksum(text.split(" ").map(Number)),
    helper: (text) => checksum(integers(text)),
  }),
  integerList: work({
    sizes: [6, 600_000],
    input: (count) => randomList(count, 1e13).join(","),
    byHand: (text) => checksum(text.split(",").map(Number)),
    helper: (text) => checksum(naturals(text)),
  }),
  bigIntegerList: work({
    sizes: [6, 300_000],
    input: (count) => randomList(count, 1e9).join(" "),
    byHand: (text) => checksum(text.split(" ").map(BigInt)),
    helper: (text) => checksum(bigIntegers(text)),
  }),
  integersIn: work({
    sizes: [4, 400_000],
    input: prose,
    byHand: (text) => checksum(text.match(/-?\d+/g)!.map(Number)),
    helper: (text) => checksum(integersIn(text)),
  }),
  bigIntegersIn: work({
    sizes: [4, 300_000],
    input: prose,
    byHand: (text) => checksum(text.match(/-?\d+/g)!.map(BigInt)),
    helper: (text) => checksum(bigIntegersIn(text)),
  }),
  readLetters: work({
    sizes: [8, 600],
    smallJobs: 2000,
    input(count) {
      const glyphs = listOf(count, () => NARROW_GLYPHS[randomBelow(NARROW_GLYPHS.length)]!);
      return FONT.rows.map((_, y) => glyphs.map((glyph) => `${glyph[y]}.`).join("")).join("\n");
    },
    byHand(picture) {
      const rows = picture.split("\n");
      let word = "";
      for (let x = 0; x < rows[0]!.length; x += 5) {
        word += LETTER_BY_GLYPH.get(rows.map((row) => row.slice(x, x + 4)).join(""));
      }
      return word.length + word.charCodeAt(0);
    },
    helper(picture) {
      const word = readLetters(picture)!;
      return word.length + word.charCodeAt(0);
    },
  }),
};
