/** Every command and its flags. A command's own code is loaded only when it runs. */
import type { Project, Report } from "@aoc-workbench/runner";
import type { Flags } from "./flags.ts";

export interface Invocation {
  readonly puzzle: string | undefined;
  readonly flags: Flags;
  readonly project: Project;
  readonly report: Report;
}

export interface Command {
  readonly usage: string;
  readonly summary: string;
  /** Descriptions by flag, in cac's notation. */
  readonly flags: Readonly<Record<string, string>>;
  readonly load: () => Promise<{ readonly default: (invocation: Invocation) => Promise<void> }>;
}

const INPUT = {
  "--input <file>": "Read this file, or standard input for -",
  "--text <string>": "Take this text as the input",
  "--example [n]": "Take the main example, or example n",
};
const PART = { "--part <1|2>": "Only this part" };
const PARAM = { "--param <name=value>": "Set a parameter; repeatable" };
const TIMEOUT = { "--timeout <seconds>": "Stop a solver after this long" };
const WAIT = { "--wait": "Before the unlock, count down and then fetch" };
const JSON_OUTPUT = { "--json": "Print one JSON document" };

export const COMMANDS: readonly Command[] = [
  {
    usage: "run [puzzle]",
    summary: "Solve a puzzle: 15, day15, day-15 or 2020/15",
    flags: {
      "--all": "Solve every puzzle",
      ...INPUT,
      ...PART,
      "--strategy <name>": "Use this strategy instead of the default",
      ...PARAM,
      ...TIMEOUT,
      "--watch": "Run the examples and the input again on every save",
      ...JSON_OUTPUT,
    },
    load: () => import("./commands/run.ts"),
  },
  {
    usage: "list",
    summary: "List the puzzles that have a plugin",
    flags: JSON_OUTPUT,
    load: () => import("./commands/list.ts"),
  },
  {
    usage: "trace <puzzle>",
    summary: "Show a puzzle step by step",
    flags: {
      "--steps <n>": "The last step to show (default: 10)",
      ...INPUT,
      ...PARAM,
      ...TIMEOUT,
      ...JSON_OUTPUT,
    },
    load: () => import("./commands/trace.ts"),
  },
  {
    usage: "bench [puzzle]",
    summary: "Measure the strategies against each other",
    flags: {
      ...INPUT,
      ...PART,
      "--strategy <name>": "Only this strategy; repeatable",
      ...PARAM,
      "--sweep": "Step the size over several orders of magnitude",
      "--profile": "Write CPU profiles, and show where the time goes",
      "--html <file>": "Write a page of charts",
      "--save <file>": "Save the results",
      "--compare <file>": "Show the changes since saved results",
      "--timeout <seconds>": "Give up on a strategy after this long",
      ...JSON_OUTPUT,
    },
    load: () => import("./commands/bench.ts"),
  },
  {
    usage: "check [puzzle]",
    summary: "Check all strategies against examples and recorded answers",
    flags: {
      "--record": "Record the answers on which all strategies agree",
      "--force": "Let --record replace a different answer",
      "--slow": "Also run the examples marked slow",
      ...TIMEOUT,
      ...JSON_OUTPUT,
    },
    load: () => import("./commands/check.ts"),
  },
  {
    usage: "new <puzzle>",
    summary: "Make a package for a new day",
    flags: { "--title <text>": "The puzzle's title", "--fetch": "Also get the input and the title", ...WAIT },
    load: () => import("./commands/new.ts"),
  },
  {
    usage: "fetch <puzzle>",
    summary: "Download your input",
    flags: WAIT,
    load: () => import("./commands/fetch.ts"),
  },
  {
    usage: "read <puzzle>",
    summary: "Show the puzzle's text",
    flags: {},
    load: () => import("./commands/read.ts"),
  },
  {
    usage: "submit <puzzle>",
    summary: "Solve a part on your input, and send the answer",
    flags: {
      "--part <1|2>": "The part to submit",
      "--answer <text>": "Send this instead of the solver's answer",
      "--force": "Send even an answer that is known to be doomed",
      ...TIMEOUT,
    },
    load: () => import("./commands/submit.ts"),
  },
];
