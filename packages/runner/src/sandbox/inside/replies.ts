import { writeSync } from "node:fs";
import type { Progress } from "@aoc-workbench/core";
import { systemCode } from "@aoc-workbench/core/host";
import { encodeReply, type Failure, type Reply } from "../protocol.ts";

const PROGRESS_EVERY_MS = 50;

export function send(reply: Reply): void {
  writeOut(encodeReply(reply));
}

export function fail(failure: Failure): void {
  send({ kind: "failed", failure });
}

/** Reports now and then. A quick solver is done before the first report, and so is timed without one. */
export function progressReporter(): Progress {
  let next = Date.now() + PROGRESS_EVERY_MS;
  return (done, total) => {
    if (Date.now() < next) return;
    next = Date.now() + PROGRESS_EVERY_MS;
    send({ kind: "progress", share: Number(done) / Number(total) });
  };
}

/** Writes all of `data` before it returns, however full the pipe is. */
export function writeOut(data: string | Uint8Array): void {
  const bytes = typeof data === "string" ? Buffer.from(data) : data;
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(1, bytes, written);
    } catch (error) {
      if (systemCode(error) !== "EAGAIN") return;
      block(1);
    }
  }
}

export function block(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}
