/**
 * The sandbox's end of the pipe to the runner. It is synchronous, so it works while a solver holds
 * the event loop. A solver may replace any built-in, so this file saves those that it needs before
 * the solver loads, and calls no method of an array or a string.
 */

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

const LINE_FEED = 0x0a;
const CHUNK_BYTES = 65_536;
/** `Atomics.wait` sleeps on this cell, which nothing ever changes. */
const SLEEP_CELL = new Int32Array(new SharedArrayBuffer(4));
const PROGRESS_INTERVAL_MS = 50;

let unread: Buffer = Buffer.alloc(0);

/** Waits for the next message. Ends the process if the runner has gone. */
export function receive<Message extends SandboxConfig | TaskRequest>(): Message {
  const chunks = [unread];
  while (!chunks[chunks.length - 1]!.includes(LINE_FEED)) {
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
    const length = readSync(CHANNEL_FD, chunk);
    if (length === 0) killSelf();
    chunks[chunks.length] = chunk.subarray(0, length);
  }
  const all = Buffer.concat(chunks);
  const end = all.indexOf(LINE_FEED);
  unread = all.subarray(end + 1);
  return parse(all.toString("utf8", 0, end));
}

export function send(reply: Reply): void {
  writeAll(CHANNEL_FD, `${encode(reply)}\n`);
}

/**
 * Sends the last reply, and kills the process. A normal exit would wait for a debugger, and reset
 * the terminal under the next run.
 */
export function finish(reply: Reply): never {
  send(reply);
  killSelf();
}

function killSelf(): never {
  kill(pid, "SIGKILL");
  for (;;) wait(SLEEP_CELL, 0, 0);
}

/** Writes JSON by hand: `JSON.stringify` would call a `toJSON` that a solver put on a prototype. */
function encode(value: unknown): string {
  if (typeof value === "bigint") return `"${value}"`;
  if (typeof value === "function") return "null";
  if (typeof value !== "object" || value === null) return stringify(value) ?? "null";

  const names = keys(value);
  let text = "";
  for (let at = 0; at < names.length; at++) {
    const name = names[at]!;
    const item = (value as Record<string, unknown>)[name];
    const comma = text === "" ? "" : ",";
    if (isArray(value)) text += `${comma}${encode(item)}`;
    else if (item !== undefined) text += `${comma}${stringify(name)}:${encode(item)}`;
  }
  return isArray(value) ? `[${text}]` : `{${text}}`;
}

/** Returns a throttled progress callback. A quick solver ends before the first report. */
export function progressReporter(): Progress {
  let next = now() + PROGRESS_INTERVAL_MS;
  return (done, total) => {
    if (now() < next) return;
    next = now() + PROGRESS_INTERVAL_MS;
    send({ kind: "progress", share: Number(done) / Number(total) });
  };
}

/** Writes all of `data`, however full the pipe is. Returns `false` if the pipe is closed. */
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
