import { type Command, FLAGS } from "@aoc-workbench/terminal";

export const benchCommand: Command = {
  usage: "bench [puzzle] [...files]",
  summary: "Race a day's strategies, and files of your own",
  flags: {
    ...FLAGS.input,
    ...FLAGS.part,
    "--strategy <name>": "Only this strategy; repeatable",
    ...FLAGS.param,
    "--warm": "Time warm calls: your word that no call keeps anything for the next",
    "--sweep": "Step the size over several orders of magnitude",
    "--profile": "Write CPU profiles, and show where the time goes",
    "--html <file>": "Write a page of charts",
    "--save <file>": "Save the results",
    "--compare <file>": "Show the changes since saved results",
    "--timeout <seconds>": "Give up on a strategy if one of its processes takes this long",
    ...FLAGS.json,
    ...FLAGS.file,
  },
  emptyDocument: { results: [] },
  load: () => import("./bench.ts"),
};
