/**
 * A whole number of any size. It is a `number` while that is exact, and a bigint past 2^53. Each
 * value has just that one form, so equal values are `===`, and are the same key in a Map.
 */
export type Whole = number | bigint;

export function whole(value: bigint): Whole {
  return value <= Number.MAX_SAFE_INTEGER ? Number(value) : value;
}

export function add(one: Whole, other: Whole): Whole {
  if (typeof one === "number" && typeof other === "number") {
    const sum = one + other;
    if (sum <= Number.MAX_SAFE_INTEGER) return sum;
  }
  return BigInt(one) + BigInt(other);
}
