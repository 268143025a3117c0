import { join } from "node:path";
import { isAocError } from "@aoc-workbench/core/host";
import {
  type HostOptions,
  loadCompiler,
  type Plugin,
  PluginHost,
  reloadPlugin,
  SNAPSHOT_FILE,
} from "@aoc-workbench/runner";
import { Watched } from "./watched.ts";

/** Enough for two examples and two parts. Each waiting process takes some 40 MB. */
const MOST_BOOTED = 4;

/** `round` runs on the day as it is then. A save stops it, and starts the next. */
export async function watchRounds(
  first: Plugin,
  options: HostOptions,
  round: (host: PluginHost, watched: Watched) => Promise<void>,
): Promise<void> {
  for (let plugin = first, booted = 0; ; ) {
    const watched = new Watched();
    watched.add(join(plugin.folder, "package.json"));
    plugin = reloadPlugin(options.project, plugin, options.observer);
    const onFile = (path: string, known?: string): void =>
      known ? watched.add(path, known) : watched.ignore(path);
    const host = new PluginHost(plugin, { ...options, onFile });

    const run = async (): Promise<void> => {
      watched.add(plugin.entry);
      host.prepare(booted);
      const { folder, sources } = await host.build();
      for (const [path, known] of Object.entries(sources)) watched.add(path, known);
      // The cache may be removed under a run that has yet to start.
      watched.add(join(folder, SNAPSHOT_FILE));
      await round(host, watched);
      booted = Math.min(Math.max(host.usedSandboxes, 1), MOST_BOOTED);
      await host.release();
      host.prepare(booted);
      await loadCompiler();
    };
    const running = run().catch((error: unknown) => {
      if (!isAocError(error) || error.code !== "STOPPED") options.observer.warn((error as Error).message);
    });
    await watched.changed;
    await host.close();
    await running;
  }
}
