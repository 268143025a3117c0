import { type Command, JSON_FLAG } from "@aoc-workbench/terminal";

export const exampleCommand: Command = {
  usage: "example [puzzle]",
  summary: "Guess each part's example and answer from the puzzle's text",
  flags: JSON_FLAG,
  emptyDocument: { examples: [] },
  load: () => import("./example.ts"),
};
