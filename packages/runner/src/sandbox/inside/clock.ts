const { bigint: hrtime } = process.hrtime;

let skipped = 0n;

/** The solver's clock, in nanoseconds. */
export function nanoseconds(): bigint {
  return hrtime() - skipped;
}

/** The solver's clock stands still while this work is done. */
export function offTheClock<Result>(work: () => Result): Result {
  const start = hrtime();
  try {
    return work();
  } finally {
    skipped += hrtime() - start;
  }
}
