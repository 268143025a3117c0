import { buildCached, type CacheEntry } from "../bootstrap/cache.cjs";

/**
 * Compiles an entry and its imports into a snapshot in the cache under `root`, unless that is up to
 * date. A compile error doesn't reject here: it is thrown when the snapshot loads.
 */
export function build(root: string, entry: string): Promise<CacheEntry> {
  return buildCached(root, `snapshot ${entry}`, async () => {
    const { compileGraph } = await import("./graph.ts");
    return compileGraph({ entry });
  });
}
