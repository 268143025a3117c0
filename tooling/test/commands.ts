/** The two ways in which a test runs a command: in a process of its own, or in a reused one. */
import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { onTestFinished } from "vitest";

/** A command's output and exit code. The getters read the output of a command with `--json`. */
export class CommandResult {
  stdout = "";
  stderr = "";
  code: number | null = null;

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

/** A command with a process of its own. Its output so far can be read at any time. */
export class RunningCommand extends CommandResult {
  readonly child: ChildProcess;
  readonly ended: Promise<this>;

  constructor(child: ChildProcess) {
    super();
    this.child = child;
    child.stdout!.setEncoding("utf8").on("data", (text) => {
      this.stdout += text;
    });
    child.stderr!.setEncoding("utf8").on("data", (text) => {
      this.stderr += text;
    });
    // A command may end without reading its input.
    child.stdin!.on("error", () => {});
    this.ended = new Promise((resolve) => {
      child.on("close", (code) => {
        this.code = code;
        resolve(this);
      });
    });
    onTestFinished(() => {
      child.kill("SIGKILL");
    });
  }
}

interface Command {
  /** The source file that exports the app's `main`. */
  entry: string;
  words: string[];
  cwd: string;
  env: Record<string, string | undefined>;
}

/** The server writes this after a command's output, to stdout and to stderr. */
const END_MARK = "\x04";

const idleServers: ChildProcess[] = [];

/** Runs a command in a `command-server.cjs`, which ends when this process does. */
export async function runInServer(command: Command): Promise<CommandResult> {
  const server = idleServers.pop() ?? startServer();
  let hasEnded = false;
  onTestFinished(() => {
    if (!hasEnded) server.kill("SIGKILL");
  });

  server.send({ ...command, endMark: END_MARK });
  const outputs = Promise.all([readToEndMark(server.stdout!), readToEndMark(server.stderr!)]);
  const code = await exitCodeFrom(server);
  const [stdout, stderr] = await outputs;
  hasEnded = true;
  if (server.connected) idleServers.push(server);
  return Object.assign(new CommandResult(), { code, stdout, stderr });
}

function startServer(): ChildProcess {
  return fork(join(import.meta.dirname, "command-server.cjs"), {
    execArgv: [],
    env: {},
    stdio: ["ignore", "pipe", "pipe", "ipc"],
  });
}

/** The server replies with the exit code, unless the command ends the server's whole process. */
async function exitCodeFrom(server: ChildProcess): Promise<number | null> {
  const listening = new AbortController();
  const { signal } = listening;
  const [code] = await Promise.race([
    once(server, "message", { signal }),
    once(server, "close", { signal }),
  ]);
  listening.abort();
  return code;
}

async function readToEndMark(stream: Readable): Promise<string> {
  let text = "";
  for await (const chunk of stream.setEncoding("utf8").iterator({ destroyOnReturn: false })) {
    if (chunk.endsWith(END_MARK)) return text + chunk.slice(0, -1);
    text += chunk;
  }
  return text;
}
