/** The compiler takes longer to load than a day takes to compile, so a watcher loads it before the first save. */
export function loadCompiler(): Promise<
  [typeof import("rolldown/utils"), typeof import("rolldown/experimental")]
> {
  return Promise.all([import("rolldown/utils"), import("rolldown/experimental")]);
}
