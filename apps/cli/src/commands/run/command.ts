import {
  type Command,
  FILE_FLAGS,
  INPUT_FLAGS,
  JSON_FLAG,
  PARAM_FLAG,
  PART_FLAG,
  TIMEOUT_FLAG,
} from "@aoc-workbench/terminal";

export const runCommand: Command = {
  usage: "run [puzzle]",
  summary: "Solve a puzzle (15, day15 or 2020/15), a year, or a file of your own",
  flags: {
    "--all": "Solve every puzzle",
    ...INPUT_FLAGS,
    ...PART_FLAG,
    "--strategy <name>": "Use this strategy instead of the default",
    ...PARAM_FLAG,
    ...TIMEOUT_FLAG,
    "--watch": "Run the examples and the input again on every save",
    "--inspect [host:port]": "Let a debugger attach, as Node's flag does",
    "--inspect-brk [host:port]": "Also wait for it, and stop at the first line",
    ...JSON_FLAG,
    ...FILE_FLAGS,
  },
  emptyDocument: { results: [] },
  load: () => import("./run.ts"),
};
