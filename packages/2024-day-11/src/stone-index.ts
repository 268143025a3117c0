/** Numbers distinct stones from 0 up. Open addressing fills in a fraction of a Map's time. */
export class StoneIndex {
  size = 0;
  /** Index + 1 by hash, or 0 for a free slot. At most half full. */
  private slots: Int32Array;
  private stones: Float64Array;

  /** `capacity` is a power of two. */
  constructor(capacity: number) {
    this.slots = new Int32Array(2 * capacity);
    this.stones = new Float64Array(capacity);
  }

  /** The stone's index, which is the old `size` if the stone is new. */
  intern(stone: number): number {
    if (this.size === this.stones.length) this.grow();
    const slot = this.slotOf(stone);
    if (this.slots[slot] === 0) {
      this.stones[this.size] = stone;
      this.slots[slot] = ++this.size;
    }
    return this.slots[slot]! - 1;
  }

  private slotOf(stone: number): number {
    const { slots, stones } = this;
    const mask = slots.length - 1;
    // Fibonacci hashing, which keeps the product's top bits. The stone's high half is folded in first.
    let slot = Math.imul(stone ^ (stone * 2 ** -32), 0x9e3779b1) >>> Math.clz32(mask);
    while (slots[slot] !== 0 && stones[slots[slot]! - 1] !== stone) slot = (slot + 1) & mask;
    return slot;
  }

  private grow(): void {
    const known = this.stones;
    this.slots = new Int32Array(4 * known.length);
    this.stones = new Float64Array(2 * known.length);
    this.size = 0;
    for (const stone of known) this.intern(stone);
  }
}
