import { benchCommand } from "@aoc-workbench/bench";
import { adoptProcesses, type Process, stopAllSandboxes, workbenchVersion } from "@aoc-workbench/runner";
import { runProgram } from "@aoc-workbench/terminal";
import { checkCommand } from "./commands/check/command.ts";
import { exampleCommand } from "./commands/example/command.ts";
import { fetchCommand } from "./commands/fetch/command.ts";
import { listCommand } from "./commands/list/command.ts";
import { newCommand } from "./commands/new/command.ts";
import { readCommand } from "./commands/read/command.ts";
import { runCommand } from "./commands/run/command.ts";
import { startCommand } from "./commands/start/command.ts";
import { submitCommand } from "./commands/submit/command.ts";
import { traceCommand } from "./commands/trace/command.ts";

const commands = [
  startCommand,
  runCommand,
  listCommand,
  traceCommand,
  benchCommand,
  checkCommand,
  newCommand,
  fetchCommand,
  readCommand,
  exampleCommand,
  submitCommand,
];

/** Runs the command line. `spares` are sandbox processes that are already booting. */
export function main(spares: readonly Process[]): Promise<void> {
  adoptProcesses(spares);
  const program = { commands, version: workbenchVersion, cleanUp: stopAllSandboxes };
  return runProgram(program, process.argv.slice(2));
}
