/**
 * Reads the letters that some puzzles draw as their answer.
 *
 * A picture is rows of marks. A mark is a character, with its colour if that matters. The marks
 * that draw the letters are the ink, and the rest are the paper. Nothing says which is which, so
 * each mark is tried in both roles, until all the ink makes letters of a known font.
 */
import { kindOf } from "../answer.ts";
import { SURROGATE } from "../characters.ts";
import { type Glyph, glyphsOfHeight } from "./fonts.ts";

/** A row's marks. A string serves where each mark is one code unit, which saves splitting it. */
type Row = ArrayLike<string>;

const MAX_PICTURE_LENGTH = 20_000;
const MAX_DISTINCT_MARKS = 8;
/** Carriage returns, and the selector that makes the character before it an emoji. */
const NO_MARK = /\r|\ufe0f/g;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code begins with one
const COLOUR_CODE = /\x1b\[([\d;]*)m/g;
/** The numbers in a colour code that go back to the terminal's own colours. */
const COLOUR_RESET = /^(0*|39|49)$/;

/**
 * Reads the letters that a picture draws in one of the site's two fonts, in any characters and
 * colours. Returns `undefined` unless every letter is known.
 * @example const word = readLetters(String(screen));
 */
export function readLetters(picture: string): string | undefined {
  if (typeof picture !== "string") {
    const advice = 'Give the picture as text: rows.join("\\n").';
    throw new TypeError(`readLetters got ${kindOf(picture)}. ${advice}`);
  }
  if (!picture.includes("\n")) return undefined;
  const coloured = picture.replace(NO_MARK, "");
  const plain = coloured.replace(COLOUR_CODE, "");
  if (plain.length > MAX_PICTURE_LENGTH) return undefined;
  const rows = plain.split("\n").map((row) => (SURROGATE.test(row) ? [...row] : row));
  const letters = readMarks(rows);
  if (letters !== undefined || plain === coloured) return letters;
  // The ink may differ from the paper in its colour alone.
  return readMarks(colouredMarks(coloured));
}

/**
 * Strips a picture's colour codes. If colour alone draws the picture, its commonest colour becomes
 * `.` and the rest `#`.
 */
export function stripColours(picture: string): string {
  const plain = picture.replace(COLOUR_CODE, "");
  if (plain === picture) return plain;
  const characters = new Set(plain.replace(/\r?\n/g, ""));
  if (characters.size > 1) return plain;

  const rows = colouredMarks(picture);
  const counts = new Map<string, number>();
  for (const mark of rows.flat()) counts.set(mark, (counts.get(mark) ?? 0) + 1);
  if (counts.size < 2) return plain;
  const [paper] = [...counts].reduce((most, each) => (each[1] > most[1] ? each : most));
  const redraw = (mark: string): string => (mark === paper ? "." : "#");
  return rows.map((row) => row.map(redraw).join("")).join("\n");
}

/** Returns rows in which each mark is the numbers of a colour code, followed by a character. */
function colouredMarks(picture: string): string[][] {
  const rows: string[][] = [];
  let colour = "";
  for (const line of picture.split("\n")) {
    const marks: string[] = [];
    // The pieces alternate between text and the numbers of a colour code.
    for (const [index, piece] of line.split(COLOUR_CODE).entries()) {
      if (index % 2 === 0) {
        for (const character of piece) marks.push(colour + character);
      } else {
        colour = COLOUR_RESET.test(piece) ? "" : piece;
      }
    }
    rows.push(marks);
  }
  return rows;
}

function readMarks(rows: readonly Row[]): string | undefined {
  const marks = distinctMarks(rows);
  if (marks.length > MAX_DISTINCT_MARKS) return undefined;
  for (const mark of marks) {
    const letters = readWithMarkAs("ink", mark, rows) ?? readWithMarkAs("paper", mark, rows);
    if (letters) return letters;
  }
  return undefined;
}

/** Lists the marks in the order in which they first appear, and stops once there are too many. */
function distinctMarks(rows: readonly Row[]): string[] {
  const marks: string[] = [];
  for (const row of rows) {
    for (let x = 0; x < row.length && marks.length <= MAX_DISTINCT_MARKS; x++) {
      const mark = row[x]!;
      // Most pictures have two marks, so comparing with those first saves a call of `includes`.
      if (mark !== marks[0] && mark !== marks[1] && !marks.includes(mark)) marks.push(mark);
    }
  }
  return marks;
}

/** Reads a picture in which `mark` is the only ink, or else the only paper other than spaces. */
function readWithMarkAs(
  role: "ink" | "paper",
  mark: string,
  rows: readonly Row[],
): string | undefined {
  const markIsInk = role === "ink";
  // As in a glyph, a column has a bit for each row with ink. Bit 0 is the first row that has any.
  const columns: number[] = [];
  let top = -1;
  let height = 0;
  for (let y = 0; y < rows.length; y++) {
    const row = rows[y]!;
    while (columns.length < row.length) columns.push(0);
    for (let x = 0; x < row.length; x++) {
      const isPaper = markIsInk ? row[x] !== mark : row[x] === mark || row[x] === " ";
      if (isPaper) continue;
      if (top < 0) top = y;
      height = y - top + 1;
      columns[x]! |= 1 << (y - top);
    }
  }
  const glyphs = glyphsOfHeight(height);
  return matchGlyphs(columns, glyphs) ?? matchWideGlyphs(columns, glyphs);
}

/** Returns the letters that the columns spell, or `undefined` if any ink belongs to no glyph. */
function matchGlyphs(columns: readonly number[], glyphs: readonly Glyph[]): string | undefined {
  let letters = "";
  for (let x = 0; x < columns.length; x++) {
    if (columns[x] === 0) continue;
    const glyph = glyphs.find((each) => isShapeAt(each.columns, columns, x));
    if (glyph === undefined) return undefined;
    letters += glyph.letter;
    x += glyph.columns.length - 1;
    // Only Y is wide enough to touch the next letter.
    if (glyph.letter !== "Y" && columns[x + 1]) return undefined;
  }
  return letters || undefined;
}

/** Matches letters whose dots are drawn twice as wide, or with a space after each. */
function matchWideGlyphs(columns: readonly number[], glyphs: readonly Glyph[]): string | undefined {
  const drawn = columns.slice(columns.findIndex((column) => column !== 0));
  // Every second column must be empty, or repeat the one before it.
  const isWide = drawn.every((column, x) => x % 2 === 0 || column === 0 || column === drawn[x - 1]);
  if (!isWide) return undefined;
  const narrowed = drawn.filter((_, x) => x % 2 === 0);
  return matchGlyphs(narrowed, glyphs);
}

function isShapeAt(shape: readonly number[], columns: readonly number[], x: number): boolean {
  for (let offset = 0; offset < shape.length; offset++) {
    if (shape[offset] !== columns[x + offset]) return false;
  }
  return true;
}
