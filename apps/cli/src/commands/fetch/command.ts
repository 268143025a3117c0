import type { Command } from "@aoc-workbench/terminal";

export const fetchCommand: Command = {
  usage: "fetch [puzzle]",
  summary: "Download your input",
  flags: { "--wait": "Before the unlock, count down and then fetch" },
  load: () => import("./fetch.ts"),
};
