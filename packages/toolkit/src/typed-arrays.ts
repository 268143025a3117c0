/**
 * Makes typed arrays cheaply. Small ones are cut from a shared buffer, as Node's Buffers are, since
 * giving each a buffer of its own takes 20 times as long.
 */

const POOL_BYTES = 8192;
const MAX_POOLED_BYTES = 2048;

let pool = /* @__PURE__ */ new ArrayBuffer(0);
/** This starts past the end, so that the first request makes a pool. */
let usedBytes = POOL_BYTES + 1;

export function newInt32Array(length: number): Int32Array {
  if (4 * length > MAX_POOLED_BYTES) return new Int32Array(length);
  // An even length keeps the pool aligned for floats.
  const offset = reserve(4 * (length + (length & 1)));
  return new Int32Array(pool, offset, length);
}

export function newFloat64Array(length: number): Float64Array {
  if (8 * length > MAX_POOLED_BYTES) return new Float64Array(length);
  const offset = reserve(8 * length);
  return new Float64Array(pool, offset, length);
}

/** Returns the offset of so many unused bytes in `pool`, which it may replace first. */
function reserve(bytes: number): number {
  if (usedBytes + bytes > POOL_BYTES) {
    pool = new ArrayBuffer(POOL_BYTES);
    usedBytes = 0;
  }
  usedBytes += bytes;
  return usedBytes - bytes;
}

/**
 * Writes to every memory page of a new array. If a page is read first, the system maps it twice:
 * once as shared zeros, and again at the first write, which interrupts every core.
 */
export function touchPages<Cells extends Int32Array | Float64Array>(cells: Cells): Cells {
  if (cells.byteLength > POOL_BYTES) cells.fill(0);
  return cells;
}
