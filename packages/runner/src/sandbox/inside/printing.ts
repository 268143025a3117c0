import { MAX_PRINTS, TOO_MUCH_OUTPUT } from "../limits.ts";
import { block, fail, writeOut } from "./replies.ts";

type Done = (error?: Error | null) => void;

let prints = 0;

export function resetPrintCount(): void {
  prints = 0;
}

/** Makes printing immediate. A Worker's own streams hold their text back until the thread is idle. */
export function printDirectly(): void {
  process.stdout.write = write;
  process.stderr.write = write;
}

function write(chunk: string | Uint8Array, encodingOrDone?: BufferEncoding | Done, done?: Done): boolean {
  if (++prints > MAX_PRINTS) {
    fail(TOO_MUCH_OUTPUT);
    // A throw could be caught, and `console.log` would swallow it. The runner ends this process.
    block(Infinity);
  }
  writeOut(
    typeof chunk === "string" && typeof encodingOrDone === "string"
      ? Buffer.from(chunk, encodingOrDone)
      : chunk,
  );
  (typeof encodingOrDone === "function" ? encodingOrDone : done)?.();
  return true;
}
