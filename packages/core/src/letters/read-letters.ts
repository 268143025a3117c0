import { kindOf } from "../answer.ts";
import { type Glyph, glyphsOfHeight } from "./fonts.ts";

const MAX_PICTURE_LENGTH = 20_000;
const MAX_DISTINCT_MARKS = 8;
const SURROGATE = /[\ud800-\udfff]/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code begins with one
const COLOUR_CODE = /\x1b\[([\d;]*)m/g;

/**
 * Reads the letters that a picture draws in one of the site's two fonts, in any characters and colours. Returns `undefined` if a glyph is unknown.
 * @example const word = readLetters(String(screen));
 */
export function readLetters(picture: string): string | undefined {
  if (typeof picture !== "string")
    throw new TypeError(
      `readLetters got ${kindOf(picture)}. Give the picture as text: rows.join("\\n").`,
    );
  if (!picture.includes("\n")) return undefined;
  const coloured = picture.replace(/\r|\ufe0f/g, "");
  const plain = coloured.replace(COLOUR_CODE, "");
  if (plain.length > MAX_PICTURE_LENGTH) return undefined;
  const letters = readMarks(plain.split("\n").map((row) => (SURROGATE.test(row) ? [...row] : row)));
  return letters ?? (plain === coloured ? undefined : readMarks(colouredMarks(coloured)));
}

/** Strips a picture's colour codes. If colour alone draws it, its commonest colour becomes `.` and the rest `#`. */
export function stripColours(picture: string): string {
  const plain = picture.replace(COLOUR_CODE, "");
  if (plain === picture || new Set(plain.replace(/\r?\n/g, "")).size > 1) return plain;
  const rows = colouredMarks(picture);
  const counts = new Map<string, number>();
  for (const mark of rows.flat()) counts.set(mark, (counts.get(mark) ?? 0) + 1);
  if (counts.size < 2) return plain;
  const [paper] = [...counts].reduce((most, each) => (each[1] > most[1] ? each : most));
  return rows.map((row) => row.map((mark) => (mark === paper ? "." : "#")).join("")).join("\n");
}

/** Prefixes each character with its colour code, for pictures whose ink and paper differ only in colour. */
function colouredMarks(picture: string): string[][] {
  let colour = "";
  return picture.split("\n").map((row) =>
    row.split(COLOUR_CODE).flatMap((piece, index) => {
      if (index % 2 === 0) return Array.from(piece, (mark) => colour + mark);
      colour = /^(0*|39|49)$/.test(piece) ? "" : piece;
      return [];
    }),
  );
}

function readMarks(rows: readonly ArrayLike<string>[]): string | undefined {
  const kinds = distinctMarks(rows);
  if (kinds.length > MAX_DISTINCT_MARKS) return undefined;
  // Any one character may be the ink, or the paper.
  for (const kind of kinds) {
    const letters = readInk(rows, kind, true) ?? readInk(rows, kind, false);
    if (letters) return letters;
  }
  return undefined;
}

/** Lists the marks in the order in which they first appear, and stops once there are too many. */
function distinctMarks(rows: readonly ArrayLike<string>[]): string[] {
  const kinds: string[] = [];
  for (const row of rows) {
    for (let x = 0; x < row.length && kinds.length <= MAX_DISTINCT_MARKS; x++) {
      const mark = row[x]!;
      if (mark !== kinds[0] && mark !== kinds[1] && !kinds.includes(mark)) kinds.push(mark);
    }
  }
  return kinds;
}

/** Reads the picture with `kind` as its ink, or else as its paper. */
function readInk(
  rows: readonly ArrayLike<string>[],
  kind: string,
  isInk: boolean,
): string | undefined {
  const columns: number[] = [];
  let top = -1;
  let height = 0;
  for (let y = 0; y < rows.length; y++) {
    const row = rows[y]!;
    while (columns.length < row.length) columns.push(0);
    for (let x = 0; x < row.length; x++) {
      if (isInk ? row[x] !== kind : row[x] === kind || row[x] === " ") continue;
      if (top < 0) top = y;
      height = y - top + 1;
      columns[x]! |= 1 << (y - top);
    }
  }
  const glyphs = glyphsOfHeight(height);
  return matchGlyphs(columns, glyphs) ?? matchGlyphs(halveWidth(columns), glyphs);
}

/** Keeps every second column, for pixels that are drawn twice as wide or with a space after each. */
function halveWidth(columns: readonly number[]): number[] {
  const drawn = columns.slice(columns.findIndex((column) => column !== 0));
  const losesNothing = drawn.every(
    (column, x) => x % 2 === 0 || column === 0 || column === drawn[x - 1],
  );
  return losesNothing ? drawn.filter((_, x) => x % 2 === 0) : [];
}

function matchGlyphs(columns: readonly number[], glyphs: readonly Glyph[]): string | undefined {
  let letters = "";
  for (let x = 0; x < columns.length; x++) {
    if (columns[x] === 0) continue;
    const glyph = glyphs.find((each) => isAt(each.columns, columns, x));
    if (glyph === undefined) return undefined;
    letters += glyph.letter;
    x += glyph.columns.length - 1;
    // Only Y is wide enough to touch the next letter.
    if (glyph.letter !== "Y" && columns[x + 1]) return undefined;
  }
  return letters || undefined;
}

function isAt(shape: readonly number[], columns: readonly number[], x: number): boolean {
  for (let offset = 0; offset < shape.length; offset++)
    if (shape[offset] !== columns[x + offset]) return false;
  return true;
}
