import { benchCommand } from "@aoc-workbench/bench";
import { type Command, FLAGS } from "@aoc-workbench/terminal";

/** Every command, in the order of the help. */
export const COMMANDS: readonly Command[] = [
  {
    usage: "start [puzzle]",
    summary: "Wait for the unlock, make the day, fetch, show and watch it",
    flags: FLAGS.timeout,
    load: () => import("./commands/start/start.ts"),
  },
  {
    usage: "run [puzzle]",
    summary: "Solve a puzzle (15, day15 or 2020/15), a year, or a file of your own",
    flags: {
      "--all": "Solve every puzzle",
      ...FLAGS.input,
      ...FLAGS.part,
      "--strategy <name>": "Use this strategy instead of the default",
      ...FLAGS.param,
      ...FLAGS.timeout,
      "--watch": "Run the examples and the input again on every save",
      "--inspect [host:port]": "Let a debugger attach, as Node's flag does",
      "--inspect-brk [host:port]": "Also wait for it, and stop at the first line",
      ...FLAGS.json,
      ...FLAGS.file,
    },
    emptyDocument: { results: [] },
    load: () => import("./commands/run/run.ts"),
  },
  {
    usage: "list [year]",
    summary: "List the puzzles that have a plugin, with their stars",
    flags: { "--markdown": "Print a table for a README", ...FLAGS.json },
    load: () => import("./commands/list/list.ts"),
  },
  {
    usage: "trace [puzzle]",
    summary: "Show a puzzle step by step",
    flags: {
      "--steps <n>": "The last step to show (default: 10)",
      ...FLAGS.input,
      ...FLAGS.param,
      ...FLAGS.timeout,
      ...FLAGS.json,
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
      ...FLAGS.timeout,
      ...FLAGS.json,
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
      ...FLAGS.wait,
    },
    load: () => import("./commands/new/new.ts"),
  },
  {
    usage: "fetch [puzzle]",
    summary: "Download your input",
    flags: FLAGS.wait,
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
    summary: "Find each part's example and answer in the puzzle's text",
    flags: FLAGS.json,
    emptyDocument: { examples: [] },
    load: () => import("./commands/example/example.ts"),
  },
  {
    usage: "submit [puzzle]",
    summary: "Solve a part on your input, and submit the answer",
    flags: {
      "--part <1|2>": "The part to submit (default: the first unsolved one)",
      "--answer <text>": "Submit this instead of the solver's answer",
      "--force": "Submit in spite of a warning or a refusal",
      ...FLAGS.timeout,
    },
    load: () => import("./commands/submit/submit.ts"),
  },
];
