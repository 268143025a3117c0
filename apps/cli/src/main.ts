/** The one error boundary, and the ways in which the process ends. */
import type { ChildProcess } from "node:child_process";
import { AocError, isAocError } from "@aoc-workbench/core/host";
import { findProject, offerSpare, Report, stopAllSandboxes, systemCode } from "@aoc-workbench/runner";
import { parseCommandLine, wantsJson } from "./command-line.ts";

const argv = process.argv.slice(2);
const report = new Report(wantsJson(argv));

/** `spare` is a sandbox process that is already booting. */
export async function main(spare?: ChildProcess): Promise<void> {
  offerSpare(spare);
  handleEarlyEnds();
  await runCommand();
  await stopAllSandboxes();
}

async function runCommand(): Promise<void> {
  try {
    const request = parseCommandLine(argv);
    if (request === undefined) return;
    const { default: run } = await request.command.load();
    await run({ ...request.arguments, project: findProject(), report });
  } catch (error) {
    report.status.end();
    report.fail(explain(error));
    if (argv.includes("run") || argv.includes("bench")) report.document = { results: [], ...report.document };
  }
  if (report.isJson) process.stdout.write(report.json());
  process.exitCode = report.exitCode;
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

async function leave(code: number): Promise<never> {
  await stopAllSandboxes();
  process.exit(code);
}

function handleEarlyEnds(): void {
  process.on("SIGINT", () => {
    // A package manager passes on the signal that the terminal has already sent here.
    if (report.exitCode === 130) return;
    report.status.end();
    report.record(new AocError("INTERRUPTED", "Interrupted."));
    if (report.isJson) process.stdout.write(report.json());
    void leave(report.exitCode);
  });
  process.on("SIGTERM", () => {
    report.status.end();
    void leave(143);
  });
  for (const stream of [process.stdout, process.stderr]) {
    // A closed pipe, as after `| head`, means that the reader has seen enough.
    stream.on("error", (error) => void leave(systemCode(error) === "EPIPE" ? report.exitCode : 1));
  }
}
