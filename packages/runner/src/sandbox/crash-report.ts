import { type Failure, OUT_OF_MEMORY } from "./protocol.ts";

const REPORT_START = /\s*(?:<--- Last few GCs --->|FATAL ERROR: |#\s+# Fatal )/;
const MEMORY_CAUSE = /out of memory|invalid size|invalid (?:array|table)/i;
const MAX_LENGTH = 10_000;

/** Keeps V8's crash report, which runs to pages of native frames, out of what the user sees. */
export class CrashReport {
  #text = "";

  /** Takes a chunk of the process's stderr, and returns the part that comes before any report. */
  filter(chunk: string): string {
    const hasStarted = this.#text !== "";
    const start = hasStarted ? 0 : chunk.search(REPORT_START);
    if (start < 0) return chunk;
    this.#text = (this.#text + chunk.slice(start)).slice(0, MAX_LENGTH);
    return chunk.slice(0, start);
  }

  /** Explains a process that ended without a reply. `ending` is its signal or its exit code. */
  toFailure(ending: string): Failure {
    if (MEMORY_CAUSE.test(this.#text)) return OUT_OF_MEMORY;
    const hint = ending === "SIGKILL" ? " The system may have run out of memory." : "";
    return { code: "SOLVER_CRASHED", message: `Its process crashed (${ending}).${hint}` };
  }
}
