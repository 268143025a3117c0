import {
  adoptProcesses,
  type SandboxProcess,
  stopAllSandboxes,
  workbenchVersion,
} from "@aoc-workbench/runner";
import { runProgram } from "@aoc-workbench/terminal";
import { COMMANDS } from "./commands.ts";

/** Runs the command line. `spares` are sandbox processes that are already booting. */
export function main(spares: readonly SandboxProcess[]): Promise<void> {
  adoptProcesses(spares);
  const program = { commands: COMMANDS, version: workbenchVersion, cleanUp: stopAllSandboxes };
  return runProgram(program, process.argv.slice(2));
}
