import { join } from "node:path";
import { isAocError } from "@aoc-workbench/core/host";
import { loadCompiler, SNAPSHOT_FILE } from "@aoc-workbench/loader";
import { type HostOptions, type Plugin, PluginHost, reloadPlugin } from "@aoc-workbench/runner";
import { FileWatcher } from "./file-watcher.ts";

/** Four spare sandboxes serve two examples and two parts. Each takes about 40 MB. */
const SPARES = 4;

/** What a command does with one state of the sources. It adds the files that it reads itself. */
type Round = (host: PluginHost, watcher: FileWatcher) => Promise<void>;

/**
 * Calls `round` on the plugin as it is now, and again after every save, for ever. A save stops the
 * round that is under way.
 */
export async function rerunOnChange(
  first: Plugin,
  options: HostOptions,
  round: Round,
): Promise<void> {
  let plugin = first;
  while (true) {
    const watcher = new FileWatcher();
    watcher.add(join(plugin.folder, "package.json"));
    plugin = reloadPlugin(options.project, plugin, options.observer);
    const host = new PluginHost(plugin, {
      ...options,
      onFileEvent: (event, callEnd) => watcher.follow(event, callEnd),
    });
    const running = buildAndRun(host, watcher, round).catch((error: unknown) => {
      const wasStoppedBySave = isAocError(error) && error.code === "STOPPED";
      if (!wasStoppedBySave) options.observer.warn((error as Error).message);
    });
    await watcher.changed;
    await host.close();
    await running;
  }
}

async function buildAndRun(host: PluginHost, watcher: FileWatcher, round: Round): Promise<void> {
  watcher.add(host.plugin.entry);
  const { folder, sources } = await host.build();
  // The snapshot is watched too, because the cache may be removed before a run has started.
  watcher.add(join(folder, SNAPSHOT_FILE));
  for (const [path, fingerprint] of Object.entries(sources)) watcher.add(path, fingerprint);
  await round(host, watcher);

  // The time until the next save is used to get ready for it.
  await host.release();
  host.prewarm(SPARES);
  await loadCompiler();
}
