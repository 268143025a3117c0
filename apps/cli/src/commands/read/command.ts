import type { Command } from "@aoc-workbench/terminal";

export const readCommand: Command = {
  usage: "read [puzzle]",
  summary: "Show the puzzle's text",
  flags: { "--refresh": "Fetch the page again" },
  load: () => import("./read.ts"),
};
