import { type Command, JSON_FLAG } from "@aoc-workbench/terminal";

export const listCommand: Command = {
  usage: "list [year]",
  summary: "List the puzzles that have a plugin, with their stars",
  flags: { "--markdown": "Print a table for a README", ...JSON_FLAG },
  load: () => import("./list.ts"),
};
