/** The solver's clock stands still while the loader compiles a file for it. */

const { bigint: hrtime } = process.hrtime;

let untimedNs = 0n;
let pauses = 0;

/** Reads the solver's clock, in nanoseconds. */
export function nanoseconds(): bigint {
  return hrtime() - untimedNs;
}

export function millisecondsSince(start: bigint): number {
  return Number(nanoseconds() - start) / 1e6;
}

/** Runs `work` with the solver's clock stopped. Calls may nest. */
export function runUntimed<Result>(work: () => Result): Result {
  const start = nanoseconds();
  pauses++;
  try {
    return work();
  } finally {
    pauses--;
    // This sets the clock back to `start`.
    untimedNs = hrtime() - start;
  }
}

/** While the clock is stopped, it is the loader that works and not the solver. */
export function isClockRunning(): boolean {
  return pauses === 0;
}
