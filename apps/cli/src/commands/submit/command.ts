import { type Command, TIMEOUT_FLAG } from "@aoc-workbench/terminal";

export const submitCommand: Command = {
  usage: "submit [puzzle]",
  summary: "Solve a part on your input, and send the answer",
  flags: {
    "--part <1|2>": "The part to submit (default: the first unsolved one)",
    "--answer <text>": "Send this instead of the solver's answer",
    "--force": "Send even an answer that is doomed or doubtful",
    ...TIMEOUT_FLAG,
  },
  load: () => import("./submit.ts"),
};
