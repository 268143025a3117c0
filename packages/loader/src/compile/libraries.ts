/** Core, the toolkit and the compiler's helpers are ours and pure, so a day gets just what it imports, as one file. */
import { join } from "node:path";
import { isSamePath, readText } from "@aoc-workbench/core/host";
import { buildCached, type CacheEntry } from "../bootstrap/cache.cjs";
import { WORKBENCH_ROOT } from "../bootstrap/root.cjs";
import type { Oxc } from "./compiler.ts";

const HELPERS = "@oxc-project/runtime/helpers/";

export function isHelper(specifier: string): boolean {
  return specifier.startsWith(HELPERS);
}

export function isLibrary(path: string): boolean {
  const entryOf = (name: string): string =>
    join(WORKBENCH_ROOT, "packages", name, "src", "index.ts");
  return isHelper(path) || ["core", "toolkit"].some((name) => isSamePath(entryOf(name), path));
}

/** Bundles the exports in `names`, or all if it is `undefined`. An unknown name is left for Node to report. */
export async function buildLibrary(
  oxc: Oxc,
  path: string,
  names: ReadonlySet<string> | undefined,
): Promise<{ code: string; sources: CacheEntry["sources"] }> {
  const exported = isHelper(path)
    ? ["default", 'default as "module.exports"']
    : exportedValues(oxc, path).filter((name) => names?.has(name) ?? true);
  const facade = `export { ${exported.join(", ")} } from ${JSON.stringify(path)};`;
  const { folder, sources } = await buildCached(WORKBENCH_ROOT, facade, async () =>
    (await import("../bootstrap/bundle.js")).bundleLibrary(facade),
  );
  return { code: readText(join(folder, "library.mjs")), sources };
}

function exportedValues(oxc: Oxc, path: string): string[] {
  const { staticExports } = oxc.parseSync(path, readText(path)).module;
  const values = staticExports.flatMap(({ entries }) => entries).filter(({ isType }) => !isType);
  return values.map(({ exportName }) => exportName.name!);
}
