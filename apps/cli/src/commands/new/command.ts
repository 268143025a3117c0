import type { Command } from "@aoc-workbench/terminal";
import { fetchCommand } from "../fetch/command.ts";

export const newCommand: Command = {
  usage: "new <puzzle>",
  summary: "Make a package for a new day",
  flags: {
    "--title <text>": "The puzzle's title",
    "--fetch": "Also get the input and the title",
    ...fetchCommand.flags,
  },
  load: () => import("./new.ts"),
};
