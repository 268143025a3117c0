import { once } from "node:events";
import { type FSWatcher, watch } from "node:fs";
import { dirname } from "node:path";
import type { PuzzleOutline } from "@aoc-workbench/core/host";
import { fingerprint, isUnchanged } from "@aoc-workbench/loader";
import { examplePath, type FileEvent } from "@aoc-workbench/runner";

/** Files are also polled, because some file systems send no events. */
const POLL_MS = 200;
/** A check waits this long after an event, because a save often empties the file first. */
const DEBOUNCE_MS = 2;

/**
 * Waits for the first change that the user makes to any of a set of files.
 *
 * An event of the file system only prompts a comparison of fingerprints. That also notices a save
 * by rename, and a save that was made before the watching began.
 *
 * What a solver writes must not count as a change, or the solver would rerun itself for ever. The
 * sandbox reports the solver's own writes to `follow`, but not those of its child processes. So
 * while it has a child, only the user's files are compared, and afterwards the other files are
 * accepted as they are.
 */
export class FileWatcher {
  readonly #closing = new AbortController();
  /** Resolves at the first change, or at `close`. */
  readonly changed: Promise<unknown> = once(this.#closing.signal, "abort");
  /** The watched files, each with the fingerprint that it has while it is unchanged. */
  readonly #fingerprints: Record<string, string> = {};
  /** `isUnchanged` notes each file's status here, to avoid reading it again. */
  readonly #stamps = {};
  /** The files that only the user is taken to write: inputs, examples and loaded sources. */
  readonly #usersFiles = new Set<string>();
  readonly #writtenBySolver = new Set<string>();
  /** How many child processes each call of a solver has. The key is that call's `callEnd`. */
  readonly #childCounts = new Map<Promise<unknown>, number>();
  /** A folder that can't be watched has `undefined`, and is left to the polling. */
  readonly #folderWatchers = new Map<string, FSWatcher | undefined>();
  readonly #pollTimer = setInterval(() => this.#check(), POLL_MS);
  #debounceTimer: NodeJS.Timeout | undefined;

  /**
   * Watches a file. One that has been read already needs a `baseline`, its fingerprint from no
   * later than that reading, or a save in between would be missed. A file that is added without
   * a baseline counts as one of the user's files.
   */
  add(path: string, baseline?: string): void {
    if (this.#writtenBySolver.has(path) || this.#closing.signal.aborted) return;
    if (baseline === undefined) this.#usersFiles.add(path);
    this.#fingerprints[path] ??= baseline ?? fingerprint(path);
    // Absent files and installed packages seldom change, so polling is enough for them.
    const seldomChanges = this.#fingerprints[path] === "absent" || path.includes("node_modules");
    if (!seldomChanges) this.#watchFolder(dirname(path));
  }

  addExampleFiles({ examples }: PuzzleOutline): void {
    for (const example of examples) {
      const path = examplePath(example);
      if (path) this.add(path);
    }
  }

  /** Takes note of what a solver does with files. `callEnd` resolves when its call ends. */
  follow(event: FileEvent, callEnd: Promise<unknown>): void {
    switch (event.kind) {
      case "read":
        this.add(event.path, event.fingerprint);
        break;
      case "wrote":
        this.#writtenBySolver.add(event.path);
        delete this.#fingerprints[event.path];
        break;
      case "children":
        for (const path of event.loaded) this.#usersFiles.add(path);
        this.#countChild(callEnd, event.change);
        break;
    }
  }

  close(): void {
    clearInterval(this.#pollTimer);
    for (const watcher of this.#folderWatchers.values()) watcher?.close();
    this.#closing.abort();
  }

  /** Compares the files right now, for a decision that can't wait for an event. */
  hasChanged(): boolean {
    if (this.#closing.signal.aborted) return true;
    const hasChildren = this.#childCounts.size > 0;
    const compared = Object.entries(this.#fingerprints).filter(
      ([path]) => !hasChildren || this.#usersFiles.has(path),
    );
    return !isUnchanged(Object.fromEntries(compared), this.#stamps);
  }

  #countChild(callEnd: Promise<unknown>, change: number): void {
    const count = (this.#childCounts.get(callEnd) ?? 0) + change;
    this.#childCounts.set(callEnd, count);
    // A child that is still running is ended with the call, and that end isn't reported.
    if (count === 0) this.#acceptChildWrites(callEnd);
    else callEnd.then(() => this.#acceptChildWrites(callEnd));
  }

  #acceptChildWrites(callEnd: Promise<unknown>): void {
    if (!this.#childCounts.has(callEnd)) return;
    this.#childCounts.delete(callEnd);
    for (const path of Object.keys(this.#fingerprints)) {
      if (!this.#usersFiles.has(path)) this.#fingerprints[path] = fingerprint(path);
    }
  }

  #check(): void {
    this.#debounceTimer = undefined;
    if (!this.hasChanged()) return;
    // The change may be the solver's own, whose report arrives within a turn of the event loop.
    setImmediate(() => {
      if (this.hasChanged()) this.close();
    });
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
