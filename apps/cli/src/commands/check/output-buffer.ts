import type { Observer } from "@aoc-workbench/runner";

/** The most characters of a day's own output that are held, since a solver may print without end. */
const MAX_HELD_LENGTH = 1_000_000;

/** Holds one day's output back until `flush`, and passes it straight on from then. */
export class OutputBuffer {
  #held: (() => void)[] | undefined = [];
  #room = MAX_HELD_LENGTH;

  /** Returns a stand-in whose calls take their place among the day's other output. They return nothing. */
  defer<Target extends object>(target: Target, own: Partial<Target> = {}): Target {
    const deferred =
      (name: PropertyKey) =>
      (...given: unknown[]) =>
        this.write(() => Reflect.apply(Reflect.get(target, name) as () => void, target, given));
    return new Proxy(target, { get: (_, name) => Reflect.get(own, name) ?? deferred(name) });
  }

  observerFor(dayName: string, target: Observer): Observer {
    const warning = `Some of ${dayName}'s printing is left out. To see all of it, run: aoc check ${dayName}`;
    return this.defer(target, {
      progress: (fraction) => this.#held ?? target.progress(fraction),
      print: (text) => {
        if (!this.#held) return target.print(text);
        if (this.#room < 0) return;
        this.#room -= text.length;
        this.write(this.#room < 0 ? () => target.warn(warning) : () => target.print(text));
      },
    });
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
