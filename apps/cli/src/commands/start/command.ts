import { type Command, TIMEOUT_FLAG } from "@aoc-workbench/terminal";

export const startCommand: Command = {
  usage: "start [puzzle]",
  summary: "Wait for the unlock, make the day, fetch, show and watch it",
  flags: TIMEOUT_FLAG,
  load: () => import("./start.ts"),
};
