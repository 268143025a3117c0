/**
 * Lists every path that could affect where a specifier leads. The cache must go stale when a file
 * appears at any of them, and oxc's resolver doesn't say where it looked. Listing too many is safe.
 *
 * The generators yield each path before they read it. The caller takes its fingerprint at once, so
 * a change after the read makes the build stale.
 */

import { existsSync, statSync } from "node:fs";
import { extname, isAbsolute, join, resolve } from "node:path";
import { packageName } from "../bootstrap/imports.js";
import { ancestors, type Manifest, tryReadManifest } from "../manifest.ts";

/** The extensions that an import may leave out, in the order in which they are tried. */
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

/** Yields the paths that matter to a request from a file in `folder`. */
export function requestCandidates(request: string, folder: string): Generator<string> {
  if (isPath(request)) return pathCandidates(resolve(folder, request));
  return packageCandidates(request, folder);
}

function* packageCandidates(request: string, folder: string): Generator<string> {
  const name = packageName(request);
  const subpath = `.${request.slice(name.length)}`;
  for (const ancestor of ancestors(folder)) {
    yield join(ancestor, "package.json");
    const manifest = tryReadManifest(ancestor);
    // A request such as `#size` goes through the `imports` of package.json.
    for (const target of matchTargets(manifest?.imports, request)) {
      if (!target.startsWith("#")) yield* requestCandidates(target, ancestor);
    }
    // A package may import itself by name.
    if (manifest?.name === name) yield* exportCandidates(ancestor, manifest, subpath);
    yield* installedCandidates(join(ancestor, "node_modules", name), subpath);
  }
}

function* installedCandidates(folder: string, subpath: string): Generator<string> {
  yield folder;
  if (!existsSync(folder)) return;
  yield join(folder, "package.json");
  const manifest = tryReadManifest(folder);
  if (manifest?.exports) yield* exportCandidates(folder, manifest, subpath);
  else yield* pathCandidates(join(folder, subpath));
}

function* exportCandidates(folder: string, manifest: Manifest, subpath: string): Generator<string> {
  // Without subpaths as its keys, `exports` is short for the target of ".".
  const hasSubpaths = Object.keys(Object(manifest.exports)).some((key) => key.startsWith("."));
  const exports = hasSubpaths ? manifest.exports : { ".": manifest.exports };
  for (const target of matchTargets(exports, subpath)) yield* pathCandidates(join(folder, target));
}

/** Yields what a path may stand for: a file with or without its extension, or a folder's entry. */
export function* pathCandidates(path: string, { followsMain = true } = {}): Generator<string> {
  yield path;
  const extension = extname(path);
  for (const alias of EXTENSION_ALIASES[extension] ?? []) {
    yield path.slice(0, -extension.length) + alias;
  }
  const exists = existsSync(path);
  if (exists && !statSync(path).isDirectory()) return;
  for (const added of EXTENSIONS) yield path + added;
  if (!exists) return;

  yield join(path, "package.json");
  for (const added of EXTENSIONS) yield join(path, `index${added}`);
  if (!followsMain) return;
  const manifest = tryReadManifest(path);
  for (const main of [manifest?.main, manifest?.module]) {
    if (typeof main === "string") yield* pathCandidates(join(path, main), { followsMain: false });
  }
}

/** Returns a request's targets in `paths`, `imports` or `exports`, under every condition. */
export function matchTargets(patterns: unknown, request: string): string[] {
  const matches: string[] = [];
  for (const [pattern, targets] of Object.entries(patterns ?? {})) {
    const starred = matchPattern(pattern, request);
    if (starred === undefined) continue;
    for (const target of stringsIn(targets)) matches.push(target.split("*").join(starred));
  }
  return matches;
}

/** Returns the text that the pattern's `*` stands for, or nothing if the request doesn't match. */
function matchPattern(pattern: string, request: string): string | undefined {
  const [before = "", after] = pattern.split("*");
  if (after === undefined) return request === pattern ? "" : undefined;
  if (!request.startsWith(before) || !request.endsWith(after)) return undefined;
  return request.slice(before.length, request.length - after.length);
}

/** Collects the strings in nested arrays and objects. */
function stringsIn(value: unknown): string[] {
  return typeof value === "string" ? [value] : Object.values(value ?? {}).flatMap(stringsIn);
}
