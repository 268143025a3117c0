import { benchCommand } from "@aoc-workbench/bench";
import {
  type Command,
  FILE_FLAGS,
  INPUT_FLAGS,
  JSON_FLAG,
  PARAM_FLAG,
  PART_FLAG,
  TIMEOUT_FLAG,
} from "@aoc-workbench/terminal";

const WAIT_FLAG = { "--wait": "Before the unlock, count down and then fetch" };

export const COMMANDS: readonly Command[] = [
  {
    usage: "start [puzzle]",
    summary: "Wait for the unlock, make the day, fetch, show and watch it",
    flags: TIMEOUT_FLAG,
    load: () => import("./commands/start/start.ts"),
  },
  {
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
    load: () => import("./commands/run/run.ts"),
  },
  {
    usage: "list [year]",
    summary: "List the puzzles that have a plugin, with their stars",
    flags: { "--markdown": "Print a table for a README", ...JSON_FLAG },
    load: () => import("./commands/list/list.ts"),
  },
  {
    usage: "trace [puzzle]",
    summary: "Show a puzzle step by step",
    flags: {
      "--steps <n>": "The last step to show (default: 10)",
      ...INPUT_FLAGS,
      ...PARAM_FLAG,
      ...TIMEOUT_FLAG,
      ...JSON_FLAG,
    },
    load: () => import("./commands/trace/trace.ts"),
  },
  benchCommand,
  {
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
    load: () => import("./commands/check/check.ts"),
  },
  {
    usage: "new <puzzle>",
    summary: "Make a package for a new day",
    flags: {
      "--title <text>": "The puzzle's title",
      "--fetch": "Also get the input and the title",
      ...WAIT_FLAG,
    },
    load: () => import("./commands/new/new.ts"),
  },
  {
    usage: "fetch [puzzle]",
    summary: "Download your input",
    flags: WAIT_FLAG,
    load: () => import("./commands/fetch/fetch.ts"),
  },
  {
    usage: "read [puzzle]",
    summary: "Show the puzzle's text",
    flags: { "--refresh": "Fetch the page again" },
    load: () => import("./commands/read/read.ts"),
  },
  {
    usage: "example [puzzle]",
    summary: "Guess each part's example and answer from the puzzle's text",
    flags: JSON_FLAG,
    emptyDocument: { examples: [] },
    load: () => import("./commands/example/example.ts"),
  },
  {
    usage: "submit [puzzle]",
    summary: "Solve a part on your input, and send the answer",
    flags: {
      "--part <1|2>": "The part to submit (default: the first unsolved one)",
      "--answer <text>": "Send this instead of the solver's answer",
      "--force": "Send even an answer that is doomed or doubtful",
      ...TIMEOUT_FLAG,
    },
    load: () => import("./commands/submit/submit.ts"),
  },
];
