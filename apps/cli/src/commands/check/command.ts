import { type Command, JSON_FLAG, TIMEOUT_FLAG } from "@aoc-workbench/terminal";

export const checkCommand: Command = {
  usage: "check [puzzle]",
  summary: "Check all strategies against examples and recorded answers",
  flags: {
    "--record": "Record the answers on which all strategies agree",
    "--force": "Let --record replace a different answer",
    "--slow": "Also run the examples marked slow",
    ...TIMEOUT_FLAG,
    ...JSON_FLAG,
  },
  emptyDocument: { results: [] },
  load: () => import("./check.ts"),
};
