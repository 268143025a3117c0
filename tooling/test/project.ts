/** A throwaway project, and a real program run in it as a process. */
import { spawn } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  renameSync,
  writeFileSync,
} from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { type CommandResult, RunningCommand, runInServer } from "./commands.ts";

const PRELOAD = join(import.meta.dirname, "preload.cjs");

/** Source code that hangs as `for (;;);` does, but leaves the processor to other tests. */
export const HANG =
  "for (const cell = new Int32Array(new SharedArrayBuffer(4)); ; ) Atomics.wait(cell, 0, 0);";

interface Options {
  env?: Record<string, string | undefined>;
  cwd?: string;
  stdin?: string | Buffer;
  /** A shell command to run first. */
  before?: string;
  /**
   * Runs the command in a real terminal, by util-linux's `script`. All output is then in `stdout`.
   * `after` is a shell command to run in that terminal afterwards.
   */
  terminal?: { after?: string };
}

interface Program {
  /** The file that Node runs. */
  bin: string;
  /** The source file that exports its `main`. */
  entry: string;
}

/** A temporary folder that is deleted after the test. With a `program`, it can run commands. */
export class BaseProject {
  readonly #program: Program | undefined;
  #skippedMs = 0;
  readonly root = realpathSync(mkdtempSync(join(tmpdir(), "aoc test ")));
  /** Every command's environment, with none of the developer's settings, token or inputs. */
  readonly env: Record<string, string | undefined> = {
    PATH: process.env.PATH,
    SystemRoot: process.env.SystemRoot,
    // This is no address, so a test without a stand-in for the site fails before any request.
    AOC_URL: "nowhere",
    HOME: this.path("home"),
    USERPROFILE: this.path("home"),
    TEST_SKIPPED: this.path("skipped-ms"),
  };

  constructor(program?: Program) {
    this.#program = program;
    this.write("package.json", "{}");
    // A program whose terminal has just been closed may still be writing.
    onTestFinished(() => rm(this.root, { recursive: true, force: true, maxRetries: 10 }));
  }

  path(name: string): string {
    return join(this.root, name);
  }

  write(name: string, content: string | Buffer): this {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), content);
    return this;
  }

  /** Writes several files, by their path in the project. */
  writeAll(files: Record<string, string>): this {
    for (const [name, text] of Object.entries(files)) this.write(name, text);
    return this;
  }

  read(name: string): string {
    return readFileSync(this.path(name), "utf8");
  }

  has(name: string): boolean {
    return existsSync(this.path(name));
  }

  /**
   * Adds a day in `packages/<day>`. `fields` is source code for the argument of `definePuzzle`, and
   * may replace the default `parse` and `examples`. `above` is source code to put before that call.
   * Tests of line numbers rely on `above` starting on line 2, and `fields` two lines after its end.
   */
  day(
    day: number,
    fields: string,
    { above = "", title = `Fixture ${day}`, year = 2015 } = {},
  ): this {
    const manifest = { type: "module", exports: "./index.ts", aoc: { year, day, title } };
    const source = `import { definePuzzle, integers, sum, todo } from "@aoc-workbench/core";
${above}
export default definePuzzle({ ...{ parse: integers, examples: [{ input: "1 2 3" }] },
${fields}
});`;
    this.write(`packages/${day}/package.json`, JSON.stringify(manifest));
    return this.write(`packages/${day}/index.ts`, source);
  }

  /** Moves on the clock of the commands that run with `TEST_NOW`. */
  skipTime(ms: number): void {
    this.#skippedMs += ms;
    // The file is renamed into place, so that a running command never reads half of it.
    this.write("skipped-ms.draft", `${this.#skippedMs}`);
    renameSync(this.path("skipped-ms.draft"), this.path("skipped-ms"));
  }

  /** Starts a command in a process of its own. */
  start(
    args: string[] | string,
    { env, cwd = ".", before, terminal }: Options = {},
  ): RunningCommand {
    const words = ["--require", PRELOAD, this.#program!.bin, ...wordsOf(args)];
    const options = { cwd: this.path(cwd), env: { ...this.env, ...env } };
    const shellLine = [process.execPath, ...words].map((word) => `'${word}'`).join(" ");
    if (terminal) {
      const script = terminalScript(shellLine, terminal.after);
      return new RunningCommand(spawn("script", ["-qefc", script, "/dev/null"], options));
    }
    if (before) {
      return new RunningCommand(spawn("sh", ["-c", `${before}; exec ${shellLine}`], options));
    }
    return new RunningCommand(spawn(process.execPath, words, options));
  }

  /**
   * Runs a command to its end. It gets a reused process, unless it needs something that must be set
   * up before Node starts. With `AOC_THOROUGH=1`, every command gets a process of its own.
   */
  aoc(args: string[] | string, options: Options = {}): Promise<CommandResult> {
    const { stdin, before, terminal, cwd = "." } = options;
    const env = { ...this.env, ...options.env };
    const needsOwnProcess = stdin || before || terminal || env.TEST_TERMINAL;
    if (needsOwnProcess || process.env.AOC_THOROUGH) {
      const running = this.start(args, options);
      running.child.stdin!.end(stdin);
      return running.ended;
    }
    const { entry } = this.#program!;
    return runInServer({ entry, words: wordsOf(args), cwd: this.path(cwd), env });
  }
}

/** Returns a shell script that runs `command` and then `after`, and exits as `command` did. */
function terminalScript(command: string, after = ":"): string {
  const steps = [
    // The shell must outlive a Ctrl-C, to run `after`.
    "trap : INT",
    "stty cols 90 rows 40",
    `TERM=xterm ${command}`,
    "code=$?",
    after,
    "exit $code",
  ];
  return steps.join("; ");
}

function wordsOf(args: string[] | string): string[] {
  return typeof args === "string" ? args.split(" ") : args;
}

/** A zombie counts as ended. It only waits for its parent, which a container may lack. */
export function isAlive(pid: number): boolean {
  try {
    process.kill(pid, 0);
    if (process.platform !== "linux") return true;
    const isZombie = /\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
    return !isZombie;
  } catch {
    return false;
  }
}
