/** A solver may patch any built-in, so this file saves those it needs before the solver loads, and uses no prototype. */

import fs from "node:fs";
import type { Progress } from "@aoc-workbench/core";
import { errorCode } from "@aoc-workbench/core/host";
import { CHANNEL_FD, type Reply, type SandboxConfig, type TaskRequest } from "../protocol.ts";

const { readSync, writeSync } = fs;
const { stringify, parse } = JSON;
const { keys } = Object;
const { isArray } = Array;
const { now } = Date;
const { wait } = Atomics;
const toBytes: (text: string) => Uint8Array = Buffer.from.bind(Buffer);
const kill = process.kill.bind(process);
const { pid } = process;
const SLEEP_CELL = new Int32Array(new SharedArrayBuffer(4));
const PROGRESS_INTERVAL_MS = 50;

let unread: Buffer = Buffer.alloc(0);

/** Waits for the next message. Ends the process if the runner has gone. */
export function receive<Message extends SandboxConfig | TaskRequest>(): Message {
  const chunks = [unread];
  while (!chunks[chunks.length - 1]!.includes(0x0a)) {
    const chunk = Buffer.allocUnsafe(1 << 16);
    const length = readSync(CHANNEL_FD, chunk);
    if (length === 0) killSelf();
    chunks[chunks.length] = chunk.subarray(0, length);
  }
  const all = Buffer.concat(chunks);
  const end = all.indexOf(0x0a);
  unread = all.subarray(end + 1);
  return parse(all.toString("utf8", 0, end));
}

export function send(reply: Reply): void {
  writeAll(CHANNEL_FD, `${encode(reply)}\n`);
}

/** Sends the last reply and dies. A normal exit would wait for a debugger, and reset the terminal under the next run. */
export function finish(reply: Reply): never {
  send(reply);
  killSelf();
}

function killSelf(): never {
  kill(pid, "SIGKILL");
  for (;;) wait(SLEEP_CELL, 0, 0);
}

/** Writes JSON itself, because `JSON.stringify` would call a `toJSON` that the solver has put on a prototype. */
function encode(value: unknown): string {
  if (typeof value === "bigint") return `"${value}"`;
  if (typeof value !== "object" || value === null)
    return typeof value === "function" ? "null" : (stringify(value) ?? "null");
  const names = keys(value);
  let text = "";
  for (let at = 0; at < names.length; at++) {
    const item = (value as Record<string, unknown>)[names[at]!];
    if (isArray(value)) text += `${text && ","}${encode(item)}`;
    else if (item !== undefined) text += `${text && ","}${stringify(names[at])}:${encode(item)}`;
  }
  return isArray(value) ? `[${text}]` : `{${text}}`;
}

/** Returns a throttled progress callback. A quick solver ends before the first report, and so is timed without one. */
export function progressReporter(): Progress {
  let next = now() + PROGRESS_INTERVAL_MS;
  return (done, total) => {
    if (now() < next) return;
    next = now() + PROGRESS_INTERVAL_MS;
    send({ kind: "progress", share: Number(done) / Number(total) });
  };
}

/** Writes all of `data` before it returns, however full the pipe is. Returns `false` if the pipe is closed. */
export function writeAll(descriptor: number, data: string | Uint8Array): boolean {
  const bytes = typeof data === "string" ? toBytes(data) : data;
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(descriptor, bytes, written);
    } catch (error) {
      if (errorCode(error) !== "EAGAIN") return false;
      wait(SLEEP_CELL, 0, 0, 1);
    }
  }
  return true;
}
