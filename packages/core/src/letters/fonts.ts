/** The letters that puzzles are known to draw. A space separates one glyph from the next. */
export const FONTS: readonly { readonly letters: string; readonly rows: readonly string[] }[] = [
  {
    letters: "ABCEFGHIJKLOPRSUYZ",
    rows: [
      ".##. ###. .##. #### #### .##. #..# ### ..## #..# #... .##. ###. ###. .### #..# #...# ####",
      "#..# #..# #..# #... #... #..# #..# .#. ...# #.#. #... #..# #..# #..# #... #..# #...# ...#",
      "#..# ###. #... ###. ###. #... #### .#. ...# ##.. #... #..# #..# #..# #... #..# .#.#. ..#.",
      "#### #..# #... #... #... #.## #..# .#. ...# #.#. #... #..# ###. ###. .##. #..# ..#.. .#..",
      "#..# #..# #..# #... #... #..# #..# .#. #..# #.#. #... #..# #... #.#. ...# #..# ..#.. #...",
      "#..# ###. .##. #### #... .### #..# ### .##. #..# #### .##. #... #..# ###. .##. ..#.. ####",
    ],
  },
  {
    letters: "ABCEFGHJKLNPRXZ",
    rows: [
      "..##.. #####. .####. ###### ###### .####. #....# ...### #....# #..... #....# #####. #####. #....# ######",
      ".#..#. #....# #....# #..... #..... #....# #....# ....#. #...#. #..... ##...# #....# #....# #....# .....#",
      "#....# #....# #..... #..... #..... #..... #....# ....#. #..#.. #..... ##...# #....# #....# .#..#. .....#",
      "#....# #....# #..... #..... #..... #..... #....# ....#. #.#... #..... #.#..# #....# #....# .#..#. ....#.",
      "#....# #####. #..... #####. #####. #..... ###### ....#. ##.... #..... #.#..# #####. #####. ..##.. ...#..",
      "###### #....# #..... #..... #..... #..### #....# ....#. ##.... #..... #..#.# #..... #..#.. ..##.. ..#...",
      "#....# #....# #..... #..... #..... #....# #....# ....#. #.#... #..... #..#.# #..... #...#. .#..#. .#....",
      "#....# #....# #..... #..... #..... #....# #....# #...#. #..#.. #..... #...## #..... #...#. .#..#. #.....",
      "#....# #....# #....# #..... #..... #...## #....# #...#. #...#. #..... #...## #..... #....# #....# #.....",
      "#....# #####. .####. ###### #..... .###.# #....# .###.. #....# ###### #....# #..... #....# #....# ######",
    ],
  },
];

export interface Glyph {
  readonly letter: string;
  /** Each column has a bit for each row that has ink, with the top row's lowest. */
  readonly columns: readonly number[];
}

const glyphsByHeight = /* @__PURE__ */ new Map<number, Glyph[]>();

/** Returns the glyphs of the font that has so many rows, or none. */
export function glyphsOfHeight(height: number): readonly Glyph[] {
  const font = FONTS.find(({ rows }) => rows.length === height);
  if (font && !glyphsByHeight.has(height)) {
    const rows = font.rows.map((row) => row.split(" "));
    glyphsByHeight.set(
      height,
      Array.from(font.letters, (letter, at) => ({
        letter,
        columns: toColumns(rows.map((row) => row[at]!)),
      })),
    );
  }
  return glyphsByHeight.get(height) ?? [];
}

function toColumns(rows: readonly string[]): number[] {
  return Array.from(rows[0]!, (_, x) =>
    rows.reduce((bits, row, y) => bits | (Number(row[x] === "#") << y), 0),
  );
}
