import type { Observer } from "@aoc-workbench/runner";
import type { DayCheck } from "./strategies.ts";

/** At most this many characters of printing are held, since a solver may print without end. */
const MAX_HELD_LENGTH = 1_000_000;

/** Holds one day's output back until `release`, and passes it straight on from then. */
export class OutputBuffer {
  #isHolding = true;
  readonly #held: (() => void)[] = [];
  #heldLength = 0;

  /** Calls `output` now, or else at `release`. */
  write(output: () => void): void {
    if (this.#isHolding) this.#held.push(output);
    else output();
  }

  release(): void {
    this.#isHolding = false;
    for (const output of this.#held.splice(0)) output();
  }

  wrapReport(report: DayCheck["report"]): DayCheck["report"] {
    return {
      line: (text) => this.write(() => report.line(text)),
      fail: (error) => this.write(() => report.fail(error)),
    };
  }

  wrapObserver(observer: Observer, dayName: string): Observer {
    return {
      begin: (label) => this.write(() => observer.begin(label)),
      end: () => this.write(() => observer.end()),
      note: (text) => this.write(() => observer.note(text)),
      warn: (text) => this.write(() => observer.warn(text)),
      releaseTerminal: (isMidLine) => this.write(() => observer.releaseTerminal(isMidLine)),
      print: (text) => this.#print(observer, dayName, text),
      // Progress is not held, because it would be stale by the time it was shown.
      progress: (fraction) => {
        if (!this.#isHolding) observer.progress(fraction);
      },
    };
  }

  /** Passes on a solver's printing. One warning replaces all that there is no room to hold. */
  #print(observer: Observer, dayName: string, text: string): void {
    if (!this.#isHolding) {
      observer.print(text);
      return;
    }
    const hasWarned = this.#heldLength > MAX_HELD_LENGTH;
    if (hasWarned) return;
    this.#heldLength += text.length;
    if (this.#heldLength <= MAX_HELD_LENGTH) {
      this.write(() => observer.print(text));
    } else {
      const advice = `To see all of it, run: aoc check ${dayName}`;
      this.write(() => observer.warn(`Some of ${dayName}'s printing is left out. ${advice}`));
    }
  }
}
