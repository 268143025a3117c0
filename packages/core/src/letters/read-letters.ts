import { kindOf } from "../answer.ts";
import { FONTS } from "./fonts.ts";

const MAX_PICTURE_LENGTH = 20_000;
const MAX_DISTINCT_MARKS = 8;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code begins with one
const COLOUR_CODE = /\x1b\[([\d;]*)m/g;

/**
 * Reads the letters that a picture draws in one of the site's two fonts, in any characters and colours. Returns `undefined` if a glyph is unknown.
 * @example const word = readLetters(String(screen));
 */
export function readLetters(picture: string): string | undefined {
  if (typeof picture !== "string")
    throw new TypeError(`readLetters got ${kindOf(picture)}. Give the picture as text: rows.join("\\n").`);
  if (!picture.includes("\n")) return undefined;
  const coloured = picture.replace(/\r|\ufe0f/g, "");
  const plain = coloured.replace(COLOUR_CODE, "");
  if (plain.length > MAX_PICTURE_LENGTH) return undefined;
  const letters = readMarks(plain.split("\n").map((row) => [...row]));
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

function readMarks(rows: readonly string[][]): string | undefined {
  const kinds = [...new Set(rows.flat())];
  if (kinds.length > MAX_DISTINCT_MARKS) return undefined;
  // Any one character may be the ink, or the paper.
  const inks = kinds.flatMap((kind) => [
    (mark: string) => mark === kind,
    (mark: string) => mark !== kind && mark !== " ",
  ]);
  for (const isInk of inks) {
    const dots = rows.map((row) => row.map((mark) => (isInk(mark) ? "#" : ".")));
    const lines = dots.slice(dots.findIndex(hasInk), dots.findLastIndex(hasInk) + 1);
    const width = Math.max(0, ...lines.map((line) => line.length));
    const columns = Array.from({ length: width }, (_, x) => lines.map((line) => line[x] ?? ".").join(""));
    const letters = matchGlyphs(columns) ?? matchGlyphs(halveWidth(columns));
    if (letters) return letters;
  }
  return undefined;
}

function hasInk(marks: string | readonly string[]): boolean {
  return marks.includes("#");
}

/** Keeps every second column, for pixels that are drawn twice as wide or with a space after each. */
function halveWidth(columns: readonly string[]): string[] {
  const drawn = columns.slice(columns.findIndex(hasInk));
  const losesNothing = drawn.every((column, x) => x % 2 === 0 || !hasInk(column) || column === drawn[x - 1]);
  return losesNothing ? drawn.filter((_, x) => x % 2 === 0) : [];
}

function matchGlyphs(columns: readonly string[]): string | undefined {
  const font = FONTS.find(({ rows }) => rows.length === columns[0]?.length);
  if (font === undefined) return undefined;
  const glyphs = Array.from(font.letters, (letter, index) => {
    const rows = font.rows.map((row) => row.split(" ")[index]!);
    return { letter, shape: Array.from(rows[0]!, (_, x) => rows.map((row) => row[x]).join("")) };
  });

  let letters = "";
  for (let x = 0; x < columns.length; x++) {
    if (!hasInk(columns[x]!)) continue;
    const glyph = glyphs.find(({ shape }) => shape.every((column, offset) => column === columns[x + offset]));
    if (glyph === undefined) return undefined;
    letters += glyph.letter;
    x += glyph.shape.length - 1;
    // Only Y is wide enough to touch the next letter.
    if (glyph.letter !== "Y" && hasInk(columns[x + 1] ?? "")) return undefined;
  }
  return letters || undefined;
}
