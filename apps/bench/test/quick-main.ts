/** The bench app with a fiftieth of the time for warming up and sampling. The tests assert no speed, so they need no more. */
import { stopAllSandboxes } from "@aoc-workbench/runner";
import { runProgram } from "@aoc-workbench/terminal";
import bench from "../src/bench.ts";
import { benchCommand } from "../src/command.ts";

export function main() {
  const command = {
    ...benchCommand,
    load: async () => ({
      default: (invocation) => bench(invocation, process.env.FULL_EFFORT ? 1 : 0.02),
    }),
  };
  return runProgram({ commands: [command], cleanUp: stopAllSandboxes }, [
    "bench",
    ...process.argv.slice(2),
  ]);
}
