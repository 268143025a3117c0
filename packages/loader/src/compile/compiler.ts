/** The compiler is oxc, which comes inside rolldown: a parser, a transformer and a resolver. */

import type { ResolverFactory } from "rolldown/experimental";
import type { parseSync, transformSync } from "rolldown/utils";

export interface Oxc {
  readonly parseSync: typeof parseSync;
  readonly transformSync: typeof transformSync;
  readonly ResolverFactory: typeof ResolverFactory;
}

/** Loading oxc takes longer than compiling a day, so a watch does it before the first save. */
export async function loadCompiler(): Promise<Oxc> {
  const [{ parseSync, transformSync }, { ResolverFactory }] = await Promise.all([
    import("rolldown/utils"),
    import("rolldown/experimental"),
  ]);
  return { parseSync, transformSync, ResolverFactory };
}
