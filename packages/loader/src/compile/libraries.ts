/**
 * A library is core, the toolkit, or a helper that the compiler adds, as for `using`. None has side
 * effects, so a day gets just what it imports from each, bundled as one file.
 */
import { join } from "node:path";
import { isSamePath, readText } from "@aoc-workbench/core/host";
import { buildCached, type Fingerprints } from "../bootstrap/cache.cjs";
import { WORKBENCH_ROOT } from "../bootstrap/root.cjs";
import type { Oxc } from "./compiler.ts";

export type WantedNames = readonly string[] | "all";

/** A helper has no file. The bundler knows it by this specifier, which also serves as its path. */
export function isHelper(specifier: string): boolean {
  return specifier.startsWith("@oxc-project/runtime/helpers/");
}

export function isLibrary(path: string): boolean {
  const isEntryOf = (name: string): boolean =>
    isSamePath(join(WORKBENCH_ROOT, "packages", name, "src", "index.ts"), path);
  return isHelper(path) || isEntryOf("core") || isEntryOf("toolkit");
}

export async function buildLibrary(
  oxc: Oxc,
  path: string,
  wanted: WantedNames,
): Promise<{ code: string; sources: Fingerprints }> {
  const exported = exportsToBundle(oxc, path, wanted);
  const entryCode = `export { ${exported.join(", ")} } from ${JSON.stringify(path)};`;
  const { folder, sources } = await buildCached(WORKBENCH_ROOT, entryCode, async () => {
    const { bundleLibrary } = await import("../bootstrap/bundle.js");
    return bundleLibrary(entryCode);
  });
  return { code: readText(join(folder, "library.mjs")), sources };
}

/** A wanted name that the library lacks is left out, for Node to report at the day's import. */
function exportsToBundle(oxc: Oxc, path: string, wanted: WantedNames): string[] {
  // The export named "module.exports" is what `require` gives.
  if (isHelper(path)) return ["default", 'default as "module.exports"'];
  const { staticExports } = oxc.parseSync(path, readText(path)).module;
  const values = staticExports.flatMap(({ entries }) => entries).filter(({ isType }) => !isType);
  const names = values.map(({ exportName }) => exportName.name!);
  return wanted === "all" ? names : names.filter((name) => wanted.includes(name));
}
