import { expectTypeOf, test } from "vitest";
import {
  blocks,
  definePuzzle,
  grid,
  integers,
  type Puzzle,
  type Solver,
  sum,
  todo,
} from "./index.ts";

const params = { turns: { min: 1, max: 9, default: 5 } };

test("the parsed type and the parameter names reach every kind of part, and the trace", () => {
  definePuzzle({
    parse: integers,
    params,
    part1: (input, context) => {
      expectTypeOf(input).toEqualTypeOf<number[]>();
      expectTypeOf(context.params).toEqualTypeOf<{ readonly turns: number }>();
      return 0;
    },
    part2: {
      plain: async (input) => {
        expectTypeOf(input).toEqualTypeOf<number[]>();
        return todo;
      },
      limited: {
        max: { turns: 3 },
        solve: (input, context) => {
          expectTypeOf(input).toEqualTypeOf<number[]>();
          expectTypeOf(context.params).toEqualTypeOf<{ readonly turns: number }>();
          return 0n;
        },
      },
    },
    trace: (input, context) => {
      expectTypeOf(input).toEqualTypeOf<number[]>();
      expectTypeOf(context.params).toEqualTypeOf<{ readonly turns: number }>();
      return [];
    },
  });
});

test("an inline parser's type flows too", () => {
  definePuzzle({
    parse: (text) => ({ cells: grid(text) }),
    part1: (input) => {
      expectTypeOf(input).toEqualTypeOf<{ cells: string[][] }>();
      return todo;
    },
    part2: () => todo,
  });
});

test("what doesn't fit is a type error", () => {
  // @ts-expect-error the parser gives numbers
  definePuzzle({ parse: integers, part1: (input: string[]) => input.length });
  // @ts-expect-error no parameter is declared
  definePuzzle({ parse: integers, part1: (_, { params }) => params.turns });
  // @ts-expect-error an example can't invent a parameter
  definePuzzle({ parse: integers, params, examples: [{ input: "1", params: { blinks: 1 } }] });
  // @ts-expect-error nor can a limit
  definePuzzle({ parse: integers, params, part1: { map: { solve: () => 0, max: { blinks: 1 } } } });
  // @ts-expect-error an array is no answer
  definePuzzle({ parse: integers, part1: (input) => input });
});

test("a day's solver may give undefined, and the exported Solver may not", () => {
  const first = (input: number[]) => input.at(0);
  definePuzzle({
    parse: integers,
    part1: first,
    part2: { first, later: { solve: async (input) => input.at(1) } },
  });
  expectTypeOf(first).not.toExtend<Solver<number[]>>();
});

test("hosts see one shape", () => {
  expectTypeOf(definePuzzle({ parse: grid, part1: todo })).toEqualTypeOf<Puzzle>();
});

test("helpers can be handed to map", () => {
  expectTypeOf(blocks("").map(integers).map(sum)).toEqualTypeOf<number[]>();
});

test("a named solver goes with an inline parser", () => {
  const count = (rows: readonly number[]) => rows.length;
  definePuzzle({
    parse: (text) => text.split(",").map(Number),
    part1: count,
    part2: { count, inline: (rows) => rows.sort()[0]! },
  });
  definePuzzle({ parse: (text) => integers(text), part1: sum, part2: (rows) => rows.length });
  // @ts-expect-error the parser gives strings
  definePuzzle({ parse: (text) => text.split(","), part1: count });
});

test("without a parser, the input is the text", () => {
  definePuzzle({ part1: (text) => text.trim() });
});

test("the type arguments may be given by hand", () => {
  definePuzzle<number[], "turns">({
    parse: integers,
    params,
    part1: (_, { params }) => params.turns,
  });
});

test("the types of short parameters follow their defaults", () => {
  definePuzzle({
    params: { ...params, width: 101, word: "abc" },
    part1: (_, context) => {
      expectTypeOf(context.params).toEqualTypeOf<{
        readonly turns: number;
        readonly width: number;
        readonly word: string;
      }>();
      return 0;
    },
    examples: [{ input: "", params: { width: 11, word: "a" } }],
  });
  // @ts-expect-error the parameter is a string
  definePuzzle({ params: { word: "abc" }, examples: [{ input: "", params: { word: 1 } }] });
});

test("isExample is a boolean, also in a solver that is declared apart", () => {
  const sized = (isExample: boolean) => (isExample ? 7 : 71);
  const apart: Solver<number> = (_, { isExample }) => sized(isExample);
  definePuzzle({
    parse: (_, { isExample }) => sized(isExample),
    part1: (_, { isExample }) => sized(isExample),
    part2: { apart, limited: { solve: (_, { isExample }) => sized(isExample) } },
    trace: (_, { isExample }) => [{ size: sized(isExample) }],
  });
});
