import { join } from "node:path";
import { isAocError } from "@aoc-workbench/core/host";
import { loadCompiler, SNAPSHOT_FILE } from "@aoc-workbench/loader";
import { type HostOptions, type Plugin, PluginHost, reloadPlugin } from "@aoc-workbench/runner";
import { FileWatcher } from "./file-watcher.ts";

/** Four spare sandboxes serve two examples and two parts. Each takes about 40 MB. */
const SPARES = 4;

/** Calls `round` on the plugin as it is now, and again after every save. A save stops the round that is under way. */
export async function rerunOnChange(
  first: Plugin,
  options: HostOptions,
  round: (host: PluginHost, watcher: FileWatcher) => Promise<void>,
): Promise<void> {
  for (let plugin = first; ; ) {
    const watcher = new FileWatcher();
    watcher.add(join(plugin.folder, "package.json"));
    plugin = reloadPlugin(options.project, plugin, options.observer);
    const host = new PluginHost(plugin, {
      ...options,
      onFileEvent: (...given) => watcher.follow(...given),
    });

    const run = async (): Promise<void> => {
      watcher.add(plugin.entry);
      const { folder, sources } = await host.build();
      // The snapshot is watched too, because the cache may be removed under a run that has yet to start.
      watcher.add(join(folder, SNAPSHOT_FILE));
      for (const [path, fingerprint] of Object.entries(sources)) watcher.add(path, fingerprint);
      await round(host, watcher);
      await host.release();
      host.prewarm(SPARES);
      await loadCompiler();
    };
    const running = run().catch((error: unknown) => {
      if (!isAocError(error) || error.code !== "STOPPED")
        options.observer.warn((error as Error).message);
    });
    await watcher.changed;
    await host.close();
    await running;
  }
}
