/** What one stone becomes at a blink. */
export function change(stone: bigint): [bigint] | [bigint, bigint] {
  if (stone === 0n) return [1n];
  const digits = String(stone);
  if (digits.length % 2 === 1) return [stone * 2024n];
  const middle = digits.length / 2;
  return [BigInt(digits.slice(0, middle)), BigInt(digits.slice(middle))];
}
