/** Runs a command, reports whatever it throws, and handles every way in which the process ends. */

import { AocError, errorCode, isAocError, usageError } from "@aoc-workbench/core/host";
import type { Program } from "./command.ts";
import { parseCommandLine } from "./command-line.ts";
import { Report } from "./report.ts";

/**
 * The exit codes that a shell reports for these signals. The program exits with them, because
 * dying of the signal itself would leave the terminal in raw mode.
 */
const SIGNAL_EXIT_CODES = { SIGHUP: 129, SIGQUIT: 131, SIGTERM: 143 };

export async function runProgram(program: Program, argv: readonly string[]): Promise<void> {
  const { command, args, flags, errorMessage } = parseCommandLine(program, argv);
  const report = new Report(flags.has("json"), command?.emptyDocument);
  handleEarlyExits(program, report);
  try {
    if (errorMessage !== undefined) throw usageError(errorMessage);
    if (command) {
      const { default: run } = await command.load();
      await run({ args, flags, report });
    }
  } catch (error) {
    report.status.close();
    report.fail(toAocError(error));
  }
  const printedHelpOrVersion = command === undefined && errorMessage === undefined;
  if (report.isJson && !printedHelpOrVersion) process.stdout.write(report.json());
  process.exitCode = report.exitCode;
  await program.cleanUp();
  // Exiting as soon as the output is written saves the milliseconds in which Node frees its heap.
  process.once("beforeExit", () => process.exit());
}

function toAocError(error: unknown): AocError {
  if (isAocError(error)) return error;
  if (error instanceof Error && "syscall" in error) {
    const advice = "Check the path, its permissions and the free space.";
    return new AocError("BAD_FILE", `${error.message}. ${advice}`);
  }
  const details = (error as Error)?.stack ?? error;
  return new AocError("INTERNAL", `This is a fault in aoc-workbench itself.\n${details}`);
}

/** Cleans up and exits at a signal, or when the output can't be written. */
function handleEarlyExits({ cleanUp }: Program, report: Report): void {
  async function exit(code: number): Promise<void> {
    report.status.close();
    await cleanUp();
    process.exit(code);
  }

  function onInterrupt(): void {
    // SIGINT may come twice, because a package manager forwards the one that the terminal sends.
    if (report.errors.some(({ code }) => code === "INTERRUPTED")) return;
    // Ctrl-C in a pager is meant for the pager.
    if (report.status.isSuspended) return;
    report.status.close();
    report.addError(new AocError("INTERRUPTED", "Interrupted."));
    if (report.isJson) process.stdout.write(report.json());
    exit(report.exitCode);
  }

  function onOutputError(error: Error): void {
    if (errorCode(error) !== "EPIPE") {
      exit(1);
      return;
    }
    // The reader has closed the pipe, as `| head` does. That is an error only if work was left.
    const hasFinished = process.exitCode !== undefined;
    if (!hasFinished) report.addError(new AocError("PIPE_CLOSED", "The output was closed."));
    exit(report.exitCode);
  }

  process.on("SIGINT", onInterrupt);
  for (const [signal, code] of Object.entries(SIGNAL_EXIT_CODES)) {
    process.on(signal, () => exit(code));
  }
  process.stdout.on("error", onOutputError);
  process.stderr.on("error", onOutputError);
}
