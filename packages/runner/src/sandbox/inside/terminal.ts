/** Lets the solver use the real terminal, while the runner is told of that and Ctrl-C keeps working. */

import fs from "node:fs";
import { stty } from "../stty.ts";
import { finish, send, writeAll } from "./channel.ts";

type Callback = (error?: Error | null) => void;

let wasMidLine: boolean | undefined;
let writeOutput = (data: string | Uint8Array): boolean => writeAll(1, data);

export function shareTerminal(): void {
  onFirstUse("stdout", (stream: NodeJS.WriteStream) => {
    if (process.platform === "win32") writeOutput = consoleWriter(stream) ?? writeOutput;
    stream.write = write;
    stream.unref?.();
  });
  Object.defineProperty(process, "stderr", { get: () => process.stdout, configurable: true });
  // A Worker's own standard input is empty.
  if (process.argv.includes("--in-worker"))
    Object.defineProperty(process, "stdin", {
      get: () => fs.createReadStream("", { fd: 0 }),
      configurable: true,
    });
  onFirstUse("stdin", watchKeyboard);

  // A process in a group of its own has no /dev/tty, which prompt packages open.
  const { openSync } = fs;
  fs.openSync = (path, ...rest) => {
    if (path !== "/dev/tty") return openSync(path, ...rest);
    send({ kind: "keyboard" });
    return openSync(String(rest[0]).startsWith("w") ? "/dev/stdout" : "/dev/stdin", ...rest);
  };
}

/** A Windows console reads raw bytes in its own code page. Node's terminal stream writes text, also synchronously. */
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

/** Makes the pipe to the runner look like its terminal. `FORCE_COLOR` would also reach what the solver starts. */
export function emulateTerminal([columns, rows]: readonly [number, number]): void {
  const tty = process.getBuiltinModule("node:tty");
  Object.setPrototypeOf(process.stdout, tty.WriteStream.prototype);
  Object.assign(process.stdout, { columns, rows });
  Object.assign(tty, { isatty: (descriptor: number) => descriptor === 1 || descriptor === 2 });
}

/** Sets up a stream on first use, since creating it takes milliseconds and most solvers need none. */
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

/** Writes synchronously. Node's own streams would queue a busy solver's output until memory ran out. */
function write(
  chunk: string | Uint8Array,
  encodingOrDone?: BufferEncoding | Callback,
  done?: Callback,
): boolean {
  const data =
    typeof chunk === "string" && typeof encodingOrDone === "string"
      ? Buffer.from(chunk, encodingOrDone)
      : chunk;
  if (typeof data !== "string" && !ArrayBuffer.isView(data))
    throw new TypeError("Only text or bytes can be written.");
  const last = data[data.length - 1];
  const isMidLine = last === undefined ? wasMidLine : last !== "\n" && last !== 0x0a;
  if (isMidLine !== wasMidLine) {
    // The runner's progress line may stand where this text goes.
    if (wasMidLine === undefined && process.stdout.isTTY) writeOutput("\r\x1b[K");
    send({ kind: "printed", isMidLine: isMidLine! });
    wasMidLine = isMidLine;
  }
  if (!writeOutput(data))
    finish({ kind: "failed", failure: { code: "PIPE_CLOSED", message: "Its output was closed." } });
  const callback = typeof encodingOrDone === "function" ? encodingOrDone : done;
  if (callback) process.nextTick(callback);
  return true;
}

function watchKeyboard(stream: NodeJS.ReadStream): void {
  stream.on("newListener", (event) => {
    if (event === "data" || event === "readable") send({ kind: "keyboard" });
  });
  if (!stream.isTTY || process.platform === "win32") return;
  const setRawMode = stream.setRawMode.bind(stream);
  stream.setRawMode = (isRaw) => {
    if (isRaw && !stream.isRaw) send({ kind: "raw", previousMode: stty("-g") });
    setRawMode(isRaw);
    // Raw mode would make Ctrl-C a key like any other, which a busy solver never reads.
    if (isRaw) stty("isig");
    return stream;
  };
}
