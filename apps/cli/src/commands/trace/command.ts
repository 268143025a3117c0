import { type Command, INPUT_FLAGS, JSON_FLAG, PARAM_FLAG, TIMEOUT_FLAG } from "@aoc-workbench/terminal";

export const traceCommand: Command = {
  usage: "trace [puzzle]",
  summary: "Show a puzzle step by step",
  flags: {
    "--steps <n>": "The last step to show (default: 10)",
    ...INPUT_FLAGS,
    ...PARAM_FLAG,
    ...TIMEOUT_FLAG,
    ...JSON_FLAG,
  },
  load: () => import("./trace.ts"),
};
