import { type FSWatcher, watch } from "node:fs";
import { dirname } from "node:path";
import { type FileEvent, fingerprint, isUnchanged } from "@aoc-workbench/runner";

/** Files are also polled, because some file systems send no events. */
const POLL_MS = 200;
/** A check waits this long after an event, because a save often empties the file before it writes. */
const DEBOUNCE_MS = 2;

/**
 * Waits for the first change to any of a set of files. An event only prompts a comparison of their
 * fingerprints, which notices a save by rename, and a save that was made before the watching began.
 */
export class FileWatcher {
  #resolve = (): void => {};
  /** Resolves at the first change, or at `close`. */
  readonly changed: Promise<void> = new Promise((resolve) => {
    this.#resolve = resolve;
  });
  readonly #fingerprints: Record<string, string> = {};
  /** The files that a solver loads while it runs, which a process that it starts may write too. */
  readonly #lateFingerprints: Record<string, string> = {};
  #callsWithChildren = 0;
  readonly #stamps = {};
  readonly #ignored = new Set<string>();
  readonly #folderWatchers = new Map<string, FSWatcher | undefined>();
  readonly #pollTimer = setInterval(() => this.#check(), POLL_MS);
  #debounceTimer: NodeJS.Timeout | undefined;
  #isClosed = false;

  /** `baseline` must be taken no later than the file was read, or a save in between would be missed. */
  add(path: string, baseline: string = fingerprint(path), isLate = false): void {
    if (this.#ignored.has(path) || this.#isClosed) return;
    (isLate ? this.#lateFingerprints : this.#fingerprints)[path] ??= baseline;
    // Absent files and installed packages seldom change, so polling is enough for them.
    if (baseline !== "absent" && !path.includes("node_modules")) this.#watchFolder(dirname(path));
  }

  /** Watches what a solver reads. Its own writes must not rerun it, nor those of a process that it starts. */
  follow(event: FileEvent, callEnd: Promise<unknown>): void {
    const late = this.#lateFingerprints;
    if (event.kind === "read") this.add(event.path, event.fingerprint, true);
    else if (event.kind === "wrote") {
      this.#ignored.add(event.path);
      for (const each of [this.#fingerprints, late]) delete each[event.path];
    } else {
      this.#callsWithChildren++;
      void callEnd.then(() => {
        if (--this.#callsWithChildren === 0) for (const path in late) late[path] = fingerprint(path);
      });
    }
  }

  close(): void {
    this.#isClosed = true;
    clearInterval(this.#pollTimer);
    for (const watcher of this.#folderWatchers.values()) watcher?.close();
    this.#resolve();
  }

  /** Compares the files right now, for a decision that can't wait for an event. */
  hasChanged(): boolean {
    const watched = { ...(this.#callsWithChildren === 0 && this.#lateFingerprints), ...this.#fingerprints };
    return this.#isClosed || !isUnchanged(watched, this.#stamps);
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
