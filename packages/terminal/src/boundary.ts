/** The one error boundary, and the ways in which the process ends. */

import { AocError, errorCode, isAocError, usageError } from "@aoc-workbench/core/host";
import type { Program } from "./command.ts";
import { parseCommandLine } from "./command-line.ts";
import { Report } from "./report.ts";

/** As a shell reports them. Dying of the signal would leave the terminal in raw mode. */
const SIGNAL_EXIT_CODES = { SIGHUP: 129, SIGQUIT: 131, SIGTERM: 143 };

export async function runProgram(program: Program, argv: readonly string[]): Promise<void> {
  const { command, args, flags, fault } = parseCommandLine(program, argv);
  const report = new Report(flags.has("json"), command?.emptyDocument);
  handleEarlyEnds(program, report);
  try {
    if (fault !== undefined) throw usageError(fault);
    await (await command?.load())?.default({ args, flags, report });
  } catch (error) {
    report.status.close();
    report.fail(explain(error));
  }
  if (report.isJson && (command || fault)) process.stdout.write(report.json());
  process.exitCode = report.exitCode;
  await program.cleanUp();
  // Once all output is written, Node would spend milliseconds on taking its heap apart.
  process.once("beforeExit", () => process.exit());
}

function explain(error: unknown): AocError {
  if (isAocError(error)) return error;
  if (error instanceof Error && "syscall" in error) {
    return new AocError("BAD_FILE", `${error.message}. Check the path, its permissions and the free space.`);
  }
  return new AocError(
    "INTERNAL",
    `This is a fault in aoc-workbench itself.\n${(error as Error)?.stack ?? error}`,
  );
}

function handleEarlyEnds({ cleanUp }: Program, report: Report): void {
  const leave = (code: number): void => {
    report.status.close();
    void cleanUp().then(() => process.exit(code));
  };
  process.on("SIGINT", () => {
    // A package manager passes on the signal that the terminal has already sent here.
    if (report.errors.some(({ code }) => code === "INTERRUPTED")) return;
    // Ctrl-C in a pager is meant for the pager.
    if (report.status.isSuspended) return;
    report.status.close();
    report.addError(new AocError("INTERRUPTED", "Interrupted."));
    if (report.isJson) process.stdout.write(report.json());
    leave(report.exitCode);
  });
  for (const [signal, code] of Object.entries(SIGNAL_EXIT_CODES)) process.on(signal, () => leave(code));
  for (const stream of [process.stdout, process.stderr]) {
    stream.on("error", (error) => {
      if (errorCode(error) !== "EPIPE") return leave(1);
      // The reader has seen enough, as after `| head`. That is no success unless the work was done.
      if (process.exitCode === undefined)
        report.addError(new AocError("PIPE_CLOSED", "The output was closed."));
      leave(report.exitCode);
    });
  }
}
