/** The resolver doesn't say where it looked, so this file lists every path that could affect its result. */

import { existsSync, statSync } from "node:fs";
import { extname, isAbsolute, join, resolve } from "node:path";
import { packageName } from "../bootstrap/imports.js";
import { ancestors, type Manifest, tryReadManifest } from "../manifest.ts";

export const EXTENSIONS: string[] = [".ts", ".tsx", ".jsx", ".js", ".json", ".d.ts"];
/** In TypeScript, an import may name the JavaScript file that the compiler would emit. */
export const EXTENSION_ALIASES: Record<string, string[]> = {
  ".js": [".js", ".ts", ".tsx"],
  ".mjs": [".mjs", ".mts"],
  ".cjs": [".cjs", ".cts"],
};

export function isPath(request: string): boolean {
  return /^\.\.?(?:[\\/]|$)/.test(request) || isAbsolute(request);
}

/** Yields each path before reading it, so that a change after the read makes the build stale. */
export function* candidatePaths(request: string, folder: string): Generator<string> {
  if (isPath(request)) return yield* pathCandidates(resolve(folder, request));
  const name = packageName(request);
  const subpath = `.${request.slice(name.length)}`;
  for (const ancestor of ancestors(folder)) {
    yield join(ancestor, "package.json");
    const manifest = tryReadManifest(ancestor);
    for (const target of matchTargets(manifest?.imports, request))
      if (!target.startsWith("#")) yield* candidatePaths(target, ancestor);
    // A package may import itself by name.
    if (manifest?.name === name) yield* exportCandidates(ancestor, manifest, subpath);
    const installed = join(ancestor, "node_modules", name);
    yield installed;
    if (!existsSync(installed)) continue;
    yield join(installed, "package.json");
    const dependency = tryReadManifest(installed);
    yield* dependency?.exports
      ? exportCandidates(installed, dependency, subpath)
      : pathCandidates(join(installed, subpath));
  }
}

export function* pathCandidates(path: string, followsMain = true): Generator<string> {
  yield path;
  const extension = extname(path);
  const aliases = EXTENSION_ALIASES[extension] ?? [];
  yield* aliases.map((alias) => path.slice(0, -extension.length) + alias);
  const isFolder = existsSync(path) && statSync(path).isDirectory();
  if (existsSync(path) && !isFolder) return;
  yield* EXTENSIONS.map((each) => path + each);
  if (!isFolder) return;
  yield* ["package.json", ...EXTENSIONS.map((each) => `index${each}`)].map((name) =>
    join(path, name),
  );
  const { main, module } = (followsMain && tryReadManifest(path)) || {};
  for (const target of [main, module])
    if (typeof target === "string") yield* pathCandidates(join(path, target), false);
}

/** Returns every target, under any condition, that a pattern map such as `paths` or `imports` gives a request. */
export function matchTargets(map: unknown, request: string): string[] {
  return Object.entries(map ?? {}).flatMap(([pattern, targets]) => {
    const [before = "", after] = pattern.split("*");
    const isMatch =
      after === undefined
        ? request === before
        : request.startsWith(before) && request.endsWith(after);
    const middle = request.slice(before.length, request.length - (after?.length ?? 0));
    return isMatch ? stringsIn(targets).map((target) => target.replaceAll("*", () => middle)) : [];
  });
}

function* exportCandidates(
  folder: string,
  { exports }: Manifest,
  subpath: string,
): Generator<string> {
  const hasSubpaths = Object.keys(Object(exports)).some((key) => key.startsWith("."));
  for (const target of matchTargets(hasSubpaths ? exports : { ".": exports }, subpath))
    yield* pathCandidates(join(folder, target));
}

function stringsIn(value: unknown): string[] {
  return typeof value === "string" ? [value] : Object.values(value ?? {}).flatMap(stringsIn);
}
