import { buildCached, type CacheEntry } from "../bootstrap/cache.cjs";

/** Compiles an entry and its imports into the cache under `root`. A compile error is thrown when the snapshot loads. */
export function build(root: string, entry: string): Promise<CacheEntry> {
  return buildCached(root, `snapshot ${entry}`, async () =>
    (await import("./graph.ts")).compileGraph({ entry }),
  );
}
