export type Oxc = Pick<typeof import("rolldown/utils"), "parseSync" | "transformSync">;

/** The compiler takes longer to load than a day takes to compile, so a watcher loads it before the first save. */
export function loadCompiler(): Promise<[Oxc, typeof import("rolldown/experimental")]> {
  return Promise.all([import("rolldown/utils"), import("rolldown/experimental")]);
}
