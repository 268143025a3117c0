const LARGEST_EXACT = BigInt(Number.MAX_SAFE_INTEGER);

/** Lets any stone live in a Float64Array: as itself while that is exact, and past 2^53 as a negative ticket. */
export class Giants {
  private readonly stones: bigint[] = [];
  private readonly tickets = new Map<bigint, number>();

  encode(stone: bigint): number {
    if (stone <= LARGEST_EXACT) return Number(stone);
    if (!this.tickets.has(stone)) this.tickets.set(stone, -this.stones.push(stone));
    return this.tickets.get(stone)!;
  }

  decode(code: number): bigint {
    return code < 0 ? this.stones[-code - 1]! : BigInt(code);
  }
}
