import type { Observer } from "@aoc-workbench/runner";

/** The most characters of a day's own output that are held, since a solver may print without end. */
const MAX_HELD_LENGTH = 1_000_000;

/** Holds one day's output back until `flush`, and passes it straight on from then. */
export class OutputBuffer {
  /** The observer for the day's runs. Its calls take their place among the day's other output. */
  readonly observer: Observer;
  #held: (() => void)[] | undefined = [];

  constructor(dayName: string, target: Observer) {
    const warning = `Some of ${dayName}'s printing is left out. To see all of it, run: aoc check ${dayName}`;
    let remaining = MAX_HELD_LENGTH;
    this.observer = {
      begin: (label) => this.write(() => target.begin(label)),
      end: () => this.write(() => target.end()),
      releaseTerminal: (isMidLine) => this.write(() => target.releaseTerminal(isMidLine)),
      note: (text) => this.write(() => target.note(text)),
      warn: (text) => this.write(() => target.warn(text)),
      progress: (fraction) => {
        if (!this.#held) target.progress(fraction);
      },
      print: (text) => {
        if (!this.#held) return target.print(text);
        if (remaining < 0) return;
        remaining -= text.length;
        this.write(remaining < 0 ? () => target.warn(warning) : () => target.print(text));
      },
    };
  }

  write(output: () => void): void {
    if (this.#held) this.#held.push(output);
    else output();
  }

  flush(): void {
    const held = this.#held ?? [];
    this.#held = undefined;
    for (const output of held) output();
  }
}
