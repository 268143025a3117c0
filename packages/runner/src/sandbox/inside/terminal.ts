/** Lets the solver use the real terminal. The runner is told of that, and Ctrl-C keeps working. */

import fs from "node:fs";
import { IN_WORKER } from "../../bootstrap/spawn.cjs";
import { stty } from "../stty.ts";
import { finish, send, writeAll } from "./channel.ts";

type Callback = (error?: Error | null) => void;

const CLEAR_LINE = "\r\x1b[K";

/** Whether the last output left its line open. It is `undefined` until the solver prints. */
let wasMidLine: boolean | undefined;
let writeOutput = (data: string | Uint8Array): boolean => writeAll(1, data);

export function shareTerminal(): void {
  onFirstUse("stdout", (stream: NodeJS.WriteStream) => {
    if (process.platform === "win32") writeOutput = consoleWriter(stream) ?? writeOutput;
    stream.write = write;
    stream.unref?.();
  });
  Object.defineProperty(process, "stderr", { get: () => process.stdout, configurable: true });
  if (process.argv.includes(IN_WORKER)) useProcessStdin();
  onFirstUse("stdin", watchKeyboard);
  redirectDevTty();
}

/** A Worker's own standard input is empty. */
function useProcessStdin(): void {
  const get = (): fs.ReadStream => fs.createReadStream("", { fd: 0 });
  Object.defineProperty(process, "stdin", { get, configurable: true });
}

/** A process in a group of its own has no /dev/tty, which prompt packages open. */
function redirectDevTty(): void {
  const { openSync } = fs;
  fs.openSync = (path, ...rest) => {
    if (path !== "/dev/tty") return openSync(path, ...rest);
    send({ kind: "keyboard" });
    const isForWriting = String(rest[0]).startsWith("w");
    return openSync(isForWriting ? "/dev/stdout" : "/dev/stdin", ...rest);
  };
}

/** A Windows console garbles raw bytes. Node's terminal stream writes text, also synchronously. */
function consoleWriter(stream: NodeJS.WriteStream): typeof writeOutput | undefined {
  const tty = process.getBuiltinModule("node:tty");
  if (!tty.isatty(1)) return undefined;
  // A Worker's stdout is not a terminal stream.
  const terminal = stream.isTTY ? stream : new tty.WriteStream(1);
  return (data) => {
    tty.WriteStream.prototype.write.call(terminal, data);
    return true;
  };
}

/**
 * Makes the pipe to the runner look like its terminal, so that a solver prints in colour.
 * `FORCE_COLOR` would also reach the processes that the solver starts.
 */
export function emulateTerminal([columns, rows]: readonly [number, number]): void {
  const tty = process.getBuiltinModule("node:tty");
  Object.setPrototypeOf(process.stdout, tty.WriteStream.prototype);
  Object.assign(process.stdout, { columns, rows });
  Object.assign(tty, { isatty: (descriptor: number) => descriptor === 1 || descriptor === 2 });
}

/** Sets up a stream on first use: creating it takes milliseconds, and most solvers need none. */
function onFirstUse<Stream>(name: "stdin" | "stdout", setUp: (stream: Stream) => void): void {
  const originalGetter = Object.getOwnPropertyDescriptor(process, name)!.get!;
  let stream: Stream | undefined;
  const get = (): Stream => {
    if (stream === undefined) {
      stream = originalGetter.call(process) as Stream;
      setUp(stream);
    }
    return stream;
  };
  Object.defineProperty(process, name, { get, configurable: true });
}

/** Writes synchronously. Node's streams would queue a busy solver's output until memory ran out. */
function write(
  chunk: string | Uint8Array,
  encodingOrDone?: BufferEncoding | Callback,
  done?: Callback,
): boolean {
  const hasEncoding = typeof chunk === "string" && typeof encodingOrDone === "string";
  const data = hasEncoding ? Buffer.from(chunk, encodingOrDone) : chunk;
  if (typeof data !== "string" && !ArrayBuffer.isView(data)) {
    throw new TypeError("Only text or bytes can be written.");
  }

  reportPrinting(data);
  const isWritten = writeOutput(data);
  if (!isWritten) {
    finish({ kind: "failed", failure: { code: "PIPE_CLOSED", message: "Its output was closed." } });
  }

  const callback = typeof encodingOrDone === "function" ? encodingOrDone : done;
  if (callback) process.nextTick(callback);
  return true;
}

/** The runner must take its progress line away, and know whether its next text needs a new line. */
function reportPrinting(data: string | Uint8Array): void {
  const last = data[data.length - 1];
  if (last === undefined) return;
  const isMidLine = last !== "\n" && last !== 0x0a;
  if (isMidLine === wasMidLine) return;

  // The runner's progress line may stand where the first text goes.
  const isFirst = wasMidLine === undefined;
  if (isFirst && process.stdout.isTTY) writeOutput(CLEAR_LINE);
  send({ kind: "printed", isMidLine });
  wasMidLine = isMidLine;
}

function watchKeyboard(stream: NodeJS.ReadStream): void {
  stream.on("newListener", (event) => {
    if (event === "data" || event === "readable") send({ kind: "keyboard" });
  });
  if (!stream.isTTY || process.platform === "win32") return;
  const setRawMode = stream.setRawMode.bind(stream);
  stream.setRawMode = (isRaw) => {
    if (isRaw && !stream.isRaw) send({ kind: "raw-mode", previousMode: stty("-g") });
    setRawMode(isRaw);
    // Raw mode would make Ctrl-C a key like any other, which a busy solver never reads.
    if (isRaw) stty("isig");
    return stream;
  };
}
