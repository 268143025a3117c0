import { once } from "node:events";
import { type FSWatcher, watch } from "node:fs";
import { dirname } from "node:path";
import { fingerprint, isUnchanged } from "@aoc-workbench/loader";
import type { FileEvent } from "@aoc-workbench/runner";

/** Files are also polled, because some file systems send no events. */
const POLL_MS = 200;
/** A check waits this long after an event, because a save often empties the file before it writes. */
const DEBOUNCE_MS = 2;

/**
 * Waits for the first change to any of a set of files. An event only prompts a comparison of their
 * fingerprints, which notices a save by rename, and a save that was made before the watching began.
 */
export class FileWatcher {
  readonly #closing = new AbortController();
  /** Resolves at the first change, or at `close`. */
  readonly changed: Promise<unknown> = once(this.#closing.signal, "abort");
  readonly #fingerprints: Record<string, string> = {};
  /** The files whose changes are taken for the user's, even while a solver has a child process. */
  readonly #usersFiles = new Set<string>();
  /** The number of child processes, by the end of their solver's call. */
  readonly #children = new Map<Promise<unknown>, number>();
  readonly #stamps = {};
  readonly #ignored = new Set<string>();
  readonly #folderWatchers = new Map<string, FSWatcher | undefined>();
  readonly #pollTimer = setInterval(() => this.#check(), POLL_MS);
  #debounceTimer: NodeJS.Timeout | undefined;

  /** A solver's file comes with a `baseline` from no later than its reading, or a save in between would be missed. */
  add(path: string, baseline?: string): void {
    if (this.#ignored.has(path) || this.#closing.signal.aborted) return;
    if (baseline === undefined) this.#usersFiles.add(path);
    this.#fingerprints[path] ??= baseline ?? fingerprint(path);
    // Absent files and installed packages seldom change, so polling is enough for them.
    if (this.#fingerprints[path] !== "absent" && !path.includes("node_modules"))
      this.#watchFolder(dirname(path));
  }

  /** Watches what a solver reads. Its own writes must not rerun it, nor those of a process that it starts. */
  follow(event: FileEvent, callEnd: Promise<unknown>): void {
    if (event.kind === "read") this.add(event.path, event.fingerprint);
    else if (event.kind === "wrote") {
      this.#ignored.add(event.path);
      delete this.#fingerprints[event.path];
    } else {
      for (const path of event.loaded) this.#usersFiles.add(path);
      const count = (this.#children.get(callEnd) ?? 0) + event.change;
      this.#children.set(callEnd, count);
      if (count === 0) this.#acceptChildWrites(callEnd);
      else void callEnd.then(() => this.#acceptChildWrites(callEnd));
    }
  }

  close(): void {
    clearInterval(this.#pollTimer);
    for (const watcher of this.#folderWatchers.values()) watcher?.close();
    this.#closing.abort();
  }

  /** Compares the files right now, for a decision that can't wait for an event. */
  hasChanged(): boolean {
    const isWatched = ([path]: [string, string]): boolean =>
      this.#children.size === 0 || this.#usersFiles.has(path);
    const watched = Object.fromEntries(Object.entries(this.#fingerprints).filter(isWatched));
    return this.#closing.signal.aborted || !isUnchanged(watched, this.#stamps);
  }

  #acceptChildWrites(callEnd: Promise<unknown>): void {
    if (!this.#children.delete(callEnd)) return;
    for (const path in this.#fingerprints)
      if (!this.#usersFiles.has(path)) this.#fingerprints[path] = fingerprint(path);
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
