import { type FSWatcher, watch } from "node:fs";
import { dirname } from "node:path";
import { fingerprint, isUnchanged } from "@aoc-workbench/runner";

/** For the file systems that send no events. */
const POLL_MS = 200;
/** A save is often an emptying and then a write. */
const SETTLE_MS = 2;

/**
 * The files on which a round depends. An event only prompts a look at their fingerprints, which sees a
 * save by rename, and can't miss one made while a round is starting.
 */
export class Watched {
  readonly changed: Promise<void>;
  /** Each taken no later than the file was read. */
  readonly #fingerprints: Record<string, string> = {};
  readonly #stamps = {};
  readonly #written = new Set<string>();
  readonly #folders = new Map<string, FSWatcher | undefined>();
  readonly #poll = setInterval(() => this.#look(), POLL_MS);
  #soon: NodeJS.Timeout | undefined;
  #resolve!: () => void;
  #isOver = false;

  constructor() {
    this.changed = new Promise((resolve) => {
      this.#resolve = resolve;
    });
  }

  add(path: string, known: string = fingerprint(path)): void {
    if (this.#written.has(path) || this.#isOver) return;
    this.#fingerprints[path] ??= known;
    // The rest seldom change, and the polling has them.
    if (known !== "absent" && !path.includes("node_modules")) this.#listenTo(dirname(path));
  }

  /** For a file that the solver itself writes. */
  ignore(path: string): void {
    this.#written.add(path);
    delete this.#fingerprints[path];
  }

  /** As if something had changed. */
  end(): void {
    this.#isOver = true;
    clearInterval(this.#poll);
    for (const watcher of this.#folders.values()) watcher?.close();
    this.#resolve();
  }

  /** Looks at the files now, for a decision that can't wait for an event. */
  hasChanged(): boolean {
    return this.#isOver || !isUnchanged(this.#fingerprints, this.#stamps);
  }

  #look(): void {
    this.#soon = undefined;
    // One turn later, so that word of a solver's own write arrives before its effect is judged.
    if (this.hasChanged()) setImmediate(() => this.hasChanged() && this.end());
  }

  #listenTo(folder: string): void {
    if (this.#folders.has(folder)) return;
    const lookSoon = (): void => {
      this.#soon ??= setTimeout(() => this.#look(), SETTLE_MS);
    };
    try {
      this.#folders.set(
        folder,
        watch(folder, lookSoon).on("error", () => {}),
      );
    } catch {
      this.#folders.set(folder, undefined);
    }
  }
}
