import { type Cached, cached } from "../bootstrap/cache.cjs";
import type { BuildRequest } from "./snapshot.ts";

/** Compiles an entry and all that it imports. A fault in them is part of the snapshot, and shows on loading. */
export function build(request: BuildRequest): Promise<Cached> {
  return cached(request.root, JSON.stringify(request), async () =>
    (await import("./graph.ts")).compileGraph(request),
  );
}
