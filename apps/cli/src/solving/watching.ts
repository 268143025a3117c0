/**
 * Starts a round of runs anew on every save. It polls the fingerprints that the cache goes by. That is the
 * same on every file system, sees a save by rename, and can't miss a save made while a round is starting.
 */

import { join } from "node:path";
import { isAocError } from "@aoc-workbench/core/host";
import {
  currentPlugin,
  fingerprint,
  type HostOptions,
  type Plugin,
  PluginHost,
  unchanged,
} from "@aoc-workbench/runner";

const POLL_MS = 100;

/** The files on which a round depends. */
export class Watched {
  /** Each taken no later than the file was read. */
  readonly #fingerprints: Record<string, string> = {};
  readonly #written = new Set<string>();

  add(path: string, known: string = fingerprint(path)): void {
    if (!this.#written.has(path)) this.#fingerprints[path] ??= known;
  }

  /** For a file that the solver itself writes. */
  ignore(path: string): void {
    this.#written.add(path);
    delete this.#fingerprints[path];
  }

  async changed(): Promise<void> {
    do await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    while (unchanged(this.#fingerprints));
  }
}

/** `round` runs on the day as it is then. A save stops it, and starts the next. */
export async function watchRounds(
  first: Plugin,
  options: HostOptions,
  round: (host: PluginHost, watched: Watched) => Promise<void>,
): Promise<never> {
  for (let plugin = first; ; ) {
    const watched = new Watched();
    watched.add(join(plugin.folder, "package.json"));
    plugin = currentPlugin(options.project, plugin, options.observer);
    const onFile = (path: string, known?: string): void =>
      known ? watched.add(path, known) : watched.ignore(path);
    const host = new PluginHost(plugin, { ...options, onFile });
    const running = (async (): Promise<void> => {
      for (const [path, known] of Object.entries((await host.build()).sources)) watched.add(path, known);
      await round(host, watched);
    })().catch((error: unknown) => {
      if (!isAocError(error) || error.code !== "STOPPED") options.observer.warn((error as Error).message);
    });
    await watched.changed();
    await host.close();
    await running;
  }
}
