/** Some letters of a font, drawn side by side. A space separates one from the next. */
interface FontSheet {
  readonly letters: string;
  readonly rows: readonly string[];
}

/**
 * The letters that puzzles are known to draw, in a font of 6 rows and a font of 10. The tall font
 * is too wide for one sheet.
 */
export const FONTS: readonly FontSheet[] = [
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
    letters: "ABCEFGHJ",
    rows: [
      "..##.. #####. .####. ###### ###### .####. #....# ...###",
      ".#..#. #....# #....# #..... #..... #....# #....# ....#.",
      "#....# #....# #..... #..... #..... #..... #....# ....#.",
      "#....# #....# #..... #..... #..... #..... #....# ....#.",
      "#....# #####. #..... #####. #####. #..... ###### ....#.",
      "###### #....# #..... #..... #..... #..### #....# ....#.",
      "#....# #....# #..... #..... #..... #....# #....# ....#.",
      "#....# #....# #..... #..... #..... #....# #....# #...#.",
      "#....# #....# #....# #..... #..... #...## #....# #...#.",
      "#....# #####. .####. ###### #..... .###.# #....# .###..",
    ],
  },
  {
    letters: "KLNPRXZ",
    rows: [
      "#....# #..... #....# #####. #####. #....# ######",
      "#...#. #..... ##...# #....# #....# #....# .....#",
      "#..#.. #..... ##...# #....# #....# .#..#. .....#",
      "#.#... #..... #.#..# #....# #....# .#..#. ....#.",
      "##.... #..... #.#..# #####. #####. ..##.. ...#..",
      "##.... #..... #..#.# #..... #..#.. ..##.. ..#...",
      "#.#... #..... #..#.# #..... #...#. .#..#. .#....",
      "#..#.. #..... #...## #..... #...#. .#..#. #.....",
      "#...#. #..... #...## #..... #....# #....# #.....",
      "#....# ###### #....# #..... #....# #....# ######",
    ],
  },
];

/** The shape of one letter. */
export interface Glyph {
  readonly letter: string;
  /** A number for each column, in which bit `y` is set if row `y` has ink. */
  readonly columns: readonly number[];
}

// The annotation lets the bundler drop this Map for a day that reads no letters.
const glyphsByHeight = /* @__PURE__ */ new Map<number, Glyph[]>();

/** Returns the glyphs of the font that has so many rows. The list is empty if no font has. */
export function glyphsOfHeight(height: number): readonly Glyph[] {
  let glyphs = glyphsByHeight.get(height);
  if (glyphs === undefined) {
    glyphs = FONTS.filter(({ rows }) => rows.length === height).flatMap(glyphsOnSheet);
    glyphsByHeight.set(height, glyphs);
  }
  return glyphs;
}

function glyphsOnSheet({ letters, rows }: FontSheet): Glyph[] {
  const splitRows = rows.map((row) => row.split(" "));
  return Array.from(letters, (letter, index) => {
    const drawing = splitRows.map((row) => row[index]!);
    return { letter, columns: toColumns(drawing) };
  });
}

function toColumns(drawing: readonly string[]): number[] {
  return Array.from(drawing[0]!, (_, x) => {
    let column = 0;
    for (let y = 0; y < drawing.length; y++) {
      if (drawing[y]![x] === "#") column |= 1 << y;
    }
    return column;
  });
}
