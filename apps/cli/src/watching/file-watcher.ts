import { type FSWatcher, watch } from "node:fs";
import { dirname } from "node:path";
import { fingerprint, isUnchanged } from "@aoc-workbench/runner";

/** Files are also polled, because some file systems send no events. */
const POLL_MS = 200;
/** A check waits this long after an event, because a save often empties the file before it writes. */
const DEBOUNCE_MS = 2;

/**
 * Waits for the first change to any of a set of files. An event only prompts a comparison of their
 * fingerprints, which notices a save by rename, and a save that was made before the watching began.
 */
export class FileWatcher {
  /** Resolves at the first change, or at `close`. */
  readonly changed: Promise<void>;
  readonly #fingerprints: Record<string, string> = {};
  readonly #stamps = {};
  readonly #ignored = new Set<string>();
  readonly #folderWatchers = new Map<string, FSWatcher | undefined>();
  readonly #pollTimer = setInterval(() => this.#check(), POLL_MS);
  #debounceTimer: NodeJS.Timeout | undefined;
  #resolve!: () => void;
  #isClosed = false;

  constructor() {
    this.changed = new Promise((resolve) => {
      this.#resolve = resolve;
    });
  }

  /** `baseline` must be taken no later than the file was read, or a save in between would be missed. */
  add(path: string, baseline: string = fingerprint(path)): void {
    if (this.#ignored.has(path) || this.#isClosed) return;
    this.#fingerprints[path] ??= baseline;
    // Absent files and installed packages seldom change, so polling is enough for them.
    if (baseline !== "absent" && !path.includes("node_modules")) this.#watchFolder(dirname(path));
  }

  /** Stops watching a file for good. A solver's own writes must not rerun it. */
  ignore(path: string): void {
    this.#ignored.add(path);
    delete this.#fingerprints[path];
  }

  close(): void {
    this.#isClosed = true;
    clearInterval(this.#pollTimer);
    for (const watcher of this.#folderWatchers.values()) watcher?.close();
    this.#resolve();
  }

  /** Compares the files right now, for a decision that can't wait for an event. */
  hasChanged(): boolean {
    return this.#isClosed || !isUnchanged(this.#fingerprints, this.#stamps);
  }

  #check(): void {
    this.#debounceTimer = undefined;
    // A change is confirmed one turn later, by when a solver's report of its own write has arrived.
    if (this.hasChanged()) setImmediate(() => this.hasChanged() && this.close());
  }

  #watchFolder(folder: string): void {
    if (this.#folderWatchers.has(folder)) return;
    const scheduleCheck = (): void => {
      this.#debounceTimer ??= setTimeout(() => this.#check(), DEBOUNCE_MS);
    };
    try {
      const watcher = watch(folder, scheduleCheck).on("error", () => {});
      this.#folderWatchers.set(folder, watcher);
    } catch {
      this.#folderWatchers.set(folder, undefined);
    }
  }
}
