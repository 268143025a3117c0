const { bigint: hrtime } = process.hrtime;

let untimedNs = 0n;

/** Reads the solver's clock, in nanoseconds. */
export function nanoseconds(): bigint {
  return hrtime() - untimedNs;
}

/** Runs `work` with the solver's clock stopped. Calls may nest. */
export function runUntimed<Result>(work: () => Result): Result {
  const start = nanoseconds();
  try {
    return work();
  } finally {
    untimedNs = hrtime() - start;
  }
}
