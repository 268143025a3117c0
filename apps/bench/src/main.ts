import { stopAllSandboxes, workbenchVersion } from "@aoc-workbench/runner";
import { runProgram } from "@aoc-workbench/terminal";
import { benchCommand } from "./command.ts";

export function main(): Promise<void> {
  const program = { commands: [benchCommand], version: workbenchVersion, cleanUp: stopAllSandboxes };
  return runProgram(program, ["bench", ...process.argv.slice(2)]);
}
