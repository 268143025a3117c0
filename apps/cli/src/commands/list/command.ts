import { type Command, JSON_FLAG } from "@aoc-workbench/terminal";

export const listCommand: Command = {
  usage: "list",
  summary: "List the puzzles that have a plugin",
  flags: JSON_FLAG,
  load: () => import("./list.ts"),
};
