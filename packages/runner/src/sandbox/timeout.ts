/** A time limit that can be paused. It starts paused, and without `seconds` it never expires. */
export class Timeout {
  readonly #onExpiry: () => void;
  #remainingMs: number;
  #resumedAt = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(seconds: number | undefined, onExpiry: () => void) {
    this.#remainingMs = 1000 * (seconds ?? Infinity);
    this.#onExpiry = onExpiry;
  }

  resume(): void {
    if (this.#remainingMs === Infinity) return;
    this.#resumedAt = Date.now();
    this.#timer = setTimeout(this.#onExpiry, Math.max(this.#remainingMs, 0));
  }

  pause(): void {
    if (this.#timer === undefined) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#remainingMs -= Date.now() - this.#resumedAt;
  }
}
