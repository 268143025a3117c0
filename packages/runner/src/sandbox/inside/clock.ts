const { bigint: hrtime } = process.hrtime;

let untimedNs = 0n;

/** Reads the solver's clock, in nanoseconds. */
export function nanoseconds(): bigint {
  return hrtime() - untimedNs;
}

/** Runs `work` with the solver's clock stopped. */
export function runUntimed<Result>(work: () => Result): Result {
  const start = hrtime();
  try {
    return work();
  } finally {
    untimedNs += hrtime() - start;
  }
}
