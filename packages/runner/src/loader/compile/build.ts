import { buildCached, type CacheEntry } from "../../bootstrap/cache.cjs";

/** Compiles an entry and all that it imports, into the cache under `root`. A fault in them is part of the snapshot, and shows on loading. */
export function build(root: string, entry: string): Promise<CacheEntry> {
  return buildCached(root, `snapshot ${entry}`, async () =>
    (await import("./graph.ts")).compileGraph({ entry }),
  );
}
