const { bigint: hrtime } = process.hrtime;

let untimedNs = 0n;

/** The solver's clock, in nanoseconds. */
export function nanoseconds(): bigint {
  return hrtime() - untimedNs;
}

/** The solver's clock stands still while this work is done. */
export function runUntimed<Result>(work: () => Result): Result {
  const start = hrtime();
  try {
    return work();
  } finally {
    untimedNs += hrtime() - start;
  }
}
