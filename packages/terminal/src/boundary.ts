/** Runs a command inside the error boundary, and handles every way in which the process ends. */

import { AocError, errorCode, isAocError, usageError } from "@aoc-workbench/core/host";
import type { Program } from "./command.ts";
import { parseCommandLine } from "./command-line.ts";
import { Report } from "./report.ts";

/** The exit codes that a shell reports. Dying of the signal itself would leave the terminal in raw mode. */
const SIGNAL_EXIT_CODES = { SIGHUP: 129, SIGQUIT: 131, SIGTERM: 143 };

export async function runProgram(program: Program, argv: readonly string[]): Promise<void> {
  const { command, args, flags, errorMessage } = parseCommandLine(program, argv);
  const report = new Report(flags.has("json"), command?.emptyDocument);
  handleEarlyExits(program, report);
  try {
    if (errorMessage !== undefined) throw usageError(errorMessage);
    await (await command?.load())?.default({ args, flags, report });
  } catch (error) {
    report.status.close();
    report.fail(toAocError(error));
  }
  if (report.isJson && (command || errorMessage)) process.stdout.write(report.json());
  process.exitCode = report.exitCode;
  await program.cleanUp();
  // Exiting as soon as the output is written saves the milliseconds in which Node frees its heap.
  process.once("beforeExit", () => process.exit());
}

function toAocError(error: unknown): AocError {
  if (isAocError(error)) return error;
  if (error instanceof Error && "syscall" in error) {
    return new AocError(
      "BAD_FILE",
      `${error.message}. Check the path, its permissions and the free space.`,
    );
  }
  return new AocError(
    "INTERNAL",
    `This is a fault in aoc-workbench itself.\n${(error as Error)?.stack ?? error}`,
  );
}

function handleEarlyExits({ cleanUp }: Program, report: Report): void {
  const exit = (code: number): void => {
    report.status.close();
    void cleanUp().then(() => process.exit(code));
  };
  process.on("SIGINT", () => {
    // SIGINT may come twice, because a package manager forwards the one that the terminal sends.
    if (report.errors.some(({ code }) => code === "INTERRUPTED")) return;
    // Ctrl-C in a pager is meant for the pager.
    if (report.status.isSuspended) return;
    report.status.close();
    report.addError(new AocError("INTERRUPTED", "Interrupted."));
    if (report.isJson) process.stdout.write(report.json());
    exit(report.exitCode);
  });
  for (const [signal, code] of Object.entries(SIGNAL_EXIT_CODES))
    process.on(signal, () => exit(code));
  for (const stream of [process.stdout, process.stderr]) {
    stream.on("error", (error) => {
      if (errorCode(error) !== "EPIPE") return exit(1);
      // The reader closed the pipe, as `| head` does. That is an error unless the command had finished.
      if (process.exitCode === undefined)
        report.addError(new AocError("PIPE_CLOSED", "The output was closed."));
      exit(report.exitCode);
    });
  }
}
