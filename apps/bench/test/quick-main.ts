/** The bench app with less time for warming up and sampling, since no test asserts a speed. */

import { stopAllSandboxes } from "@aoc-workbench/runner";
import { runProgram } from "@aoc-workbench/terminal";
import bench from "../src/bench.ts";
import { benchCommand } from "../src/command.ts";

const QUICK_TIME_SCALE = 0.02;

export function main() {
  const timeScale = process.env.FULL_TIME ? 1 : QUICK_TIME_SCALE;
  const command = {
    ...benchCommand,
    load: async () => ({ default: (invocation) => bench(invocation, timeScale) }),
  };
  const words = ["bench", ...process.argv.slice(2)];
  return runProgram({ commands: [command], cleanUp: stopAllSandboxes }, words);
}
