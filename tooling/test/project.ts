/** A throwaway project, and a real program run in it as a process. */
import { type ChildProcess, spawn } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

const PRELOAD = join(import.meta.dirname, "preload.cjs");

interface Options {
  env?: Record<string, string | undefined>;
  cwd?: string;
  stdin?: string | Buffer;
  /** A shell command to run first. */
  before?: string;
  /** In a real terminal, by util-linux `script`. All output is then in `stdout`. */
  terminal?: { after?: string };
}

export class Running {
  stdout = "";
  stderr = "";
  code: number | null = null;
  readonly child: ChildProcess;
  readonly ended: Promise<this>;

  constructor(child: ChildProcess) {
    this.child = child;
    child.stdout!.setEncoding("utf8").on("data", (text) => (this.stdout += text));
    child.stderr!.setEncoding("utf8").on("data", (text) => (this.stderr += text));
    child.stdin!.on("error", () => {});
    this.ended = new Promise((resolve) =>
      child.on("close", (code) => resolve(Object.assign(this, { code }))),
    );
    onTestFinished(() => void child.kill("SIGKILL"));
  }

  get json() {
    return JSON.parse(this.stdout);
  }

  get error() {
    return this.json.errors[0];
  }

  get answers() {
    return this.json.results.map(({ answer }) => answer);
  }
}

export class BaseProject {
  readonly #bin: string;
  readonly root = realpathSync(mkdtempSync(join(tmpdir(), "aoc test ")));
  /** None of the developer's own settings, token or stored inputs. */
  readonly env: Record<string, string | undefined> = {
    PATH: process.env.PATH,
    SystemRoot: process.env.SystemRoot,
    // No address, so a test that forgets its stand-in is refused before any request.
    AOC_URL: "nowhere",
    HOME: this.path("home"),
    USERPROFILE: this.path("home"),
  };

  constructor(bin: string) {
    this.#bin = bin;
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
  day(day: number, fields: string, { above = "", title = `Fixture ${day}`, year = 2015 } = {}): this {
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

  start(args: string[] | string, { env, cwd = ".", before, terminal }: Options = {}): Running {
    const words = ["--require", PRELOAD, this.#bin, ...(typeof args === "string" ? args.split(" ") : args)];
    const options = { cwd: this.path(cwd), env: { ...this.env, ...env } };
    if (!before && !terminal) return new Running(spawn(process.execPath, words, options));
    const line = [process.execPath, ...words].map((word) => `'${word}'`).join(" ");
    if (!terminal) return new Running(spawn("sh", ["-c", `${before}; exec ${line}`], options));
    const script = `trap : INT; stty cols 90 rows 40; TERM=xterm ${line}; code=$?; ${terminal.after ?? ":"}; exit $code`;
    return new Running(spawn("script", ["-qefc", script, "/dev/null"], options));
  }

  aoc(args: string[] | string, options: Options = {}): Promise<Running> {
    const running = this.start(args, options);
    running.child.stdin!.end(options.stdin);
    return running.ended;
  }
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
