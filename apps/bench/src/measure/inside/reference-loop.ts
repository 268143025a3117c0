import { median } from "../../median.ts";
import { now } from "./calls.ts";

const STEPS = 200_000;
const TRIES = 9;
/** The first tries include compiling, and don't count. */
const WARM_UP_TRIES = 4;

/**
 * Times a fixed piece of work, to tell how fast the machine is just now. Saved results are compared
 * by this time, so the loop must never change.
 */
export function timeReferenceLoop(): number {
  const table = new Int32Array(1 << 16);
  const times = Array.from({ length: TRIES }, () => {
    const start = now();
    churn(table);
    return now() - start;
  });
  return median(times.slice(WARM_UP_TRIES));
}

function churn(table: Int32Array): void {
  for (let step = 0, state = 1; step < STEPS; step++) {
    state = (Math.imul(state, 48271) + step) | 0;
    table[state >>> 16] = table[(state >>> 8) & 0xffff]! + step;
  }
}
