import { median } from "../../statistics/interval.ts";
import { now } from "./calls.ts";

const STEPS = 200_000;
const TRIES = 9;

/** Times a fixed loop, to tell how fast the machine is just now. Saved results rely on it, so it must never change. */
export function timeReferenceLoop(): number {
  const table = new Int32Array(1 << 16);
  const times = Array.from({ length: TRIES }, () => {
    const start = now();
    churn(table);
    return now() - start;
  });
  // The first tries include compiling.
  return median(times.slice(TRIES >> 1));
}

function churn(table: Int32Array): void {
  for (let step = 0, state = 1; step < STEPS; step++) {
    state = (Math.imul(state, 48271) + step) | 0;
    table[state >>> 16] = table[(state >>> 8) & 0xffff]! + step;
  }
}
