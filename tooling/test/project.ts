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

/** An endless loop that never yields, as `for (;;);`, but leaves the processor to other tests. */
export const HANG =
  "for (const cell = new Int32Array(new SharedArrayBuffer(4)); ; ) Atomics.wait(cell, 0, 0);";

interface Options {
  env?: Record<string, string | undefined>;
  cwd?: string;
  stdin?: string | Buffer;
  /** A shell command to run first. */
  before?: string;
  /** In a real terminal, by util-linux `script`. All output is then in `stdout`. */
  terminal?: { after?: string };
}

interface Program {
  /** The file that Node runs. */
  bin: string;
  /** The source file that exports its `main`. */
  entry: string;
}

export class BaseProject {
  readonly #program: Program | undefined;
  #skippedMs = 0;
  readonly root = realpathSync(mkdtempSync(join(tmpdir(), "aoc test ")));
  /** None of the developer's own settings, token or stored inputs. */
  readonly env: Record<string, string | undefined> = {
    PATH: process.env.PATH,
    SystemRoot: process.env.SystemRoot,
    // No address, so a test that forgets its stand-in is refused before any request.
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

  read(name: string): string {
    return readFileSync(this.path(name), "utf8");
  }

  has(name: string): boolean {
    return existsSync(this.path(name));
  }

  /** Adds `packages/<day>`, for that day of 2015. `fields` start on line 4 of its `index.ts`. */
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
    return this.write(`packages/${day}/package.json`, JSON.stringify(manifest)).write(
      `packages/${day}/index.ts`,
      source,
    );
  }

  /** Moves on the clock of the commands that run with `TEST_NOW`. */
  skipTime(ms: number): void {
    this.#skippedMs += ms;
    renameSync(
      this.write("skipped-ms.draft", `${this.#skippedMs}`).path("skipped-ms.draft"),
      this.path("skipped-ms"),
    );
  }

  /** Starts a command in a process of its own. */
  start(
    args: string[] | string,
    { env, cwd = ".", before, terminal }: Options = {},
  ): RunningCommand {
    const words = ["--require", PRELOAD, this.#program!.bin, ...wordsOf(args)];
    const options = { cwd: this.path(cwd), env: { ...this.env, ...env } };
    if (!before && !terminal) return new RunningCommand(spawn(process.execPath, words, options));
    const line = [process.execPath, ...words].map((word) => `'${word}'`).join(" ");
    if (!terminal)
      return new RunningCommand(spawn("sh", ["-c", `${before}; exec ${line}`], options));
    const script = `trap : INT; stty cols 90 rows 40; TERM=xterm ${line}; code=$?; ${terminal.after ?? ":"}; exit $code`;
    return new RunningCommand(spawn("script", ["-qefc", script, "/dev/null"], options));
  }

  /** Runs a command to its end. The process is reused, unless the command needs something set up before Node starts. */
  aoc(args: string[] | string, options: Options = {}): Promise<CommandResult> {
    const { stdin, before, terminal, cwd = "." } = options;
    const env = { ...this.env, ...options.env };
    if (!(stdin || before || terminal || env.TEST_TERMINAL || process.env.AOC_THOROUGH))
      return runInServer({
        entry: this.#program!.entry,
        words: wordsOf(args),
        cwd: this.path(cwd),
        env,
      });
    const running = this.start(args, options);
    running.child.stdin!.end(options.stdin);
    return running.ended;
  }
}

function wordsOf(args: string[] | string): string[] {
  return typeof args === "string" ? args.split(" ") : args;
}

/** A zombie has ended, and only waits for a parent that a container may lack. */
export function isAlive(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return process.platform !== "linux" || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}
