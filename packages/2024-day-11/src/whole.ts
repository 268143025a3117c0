/** An integer of any size: a number while that is exact, and a bigint past 2^53. So equal values are `===`. */
export type Whole = number | bigint;

export function whole(value: bigint): Whole {
  return value <= Number.MAX_SAFE_INTEGER ? Number(value) : value;
}

export function add(one: Whole, other: Whole): Whole {
  if (
    typeof one === "number" &&
    typeof other === "number" &&
    one + other <= Number.MAX_SAFE_INTEGER
  )
    return one + other;
  return BigInt(one) + BigInt(other);
}
