/** Finds packages, and the paths that their lookup depends on. */
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { WORKBENCH_ROOT } from "./root.cjs";

/**
 * Resolves one of the workbench's own packages to its source. Node can't, since an installed
 * workbench has no links to them.
 * @param {string} specifier
 * @param {(path: string) => void} dependOn
 * @returns {string | undefined}
 */
export function workbenchModule(specifier, dependOn) {
  const [, name, subpath = ""] = /^@aoc-workbench\/([^/]+)(\/.+)?$/.exec(specifier) ?? [];
  if (name === undefined) return undefined;
  const manifest = ["packages", "apps"]
    .map((group) => join(WORKBENCH_ROOT, group, name, "package.json"))
    .find((path) => existsSync(path));
  if (manifest === undefined) return undefined;
  dependOn(manifest);
  const { exports } = JSON.parse(readFileSync(manifest, "utf8"));
  const targets = typeof exports === "string" ? { ".": exports } : exports;
  const target = targets?.[`.${subpath}`];
  return target && join(dirname(manifest), target);
}

/**
 * Yields each path where Node looks for a package, so that installing, upgrading or relinking it
 * makes a build stale.
 * @param {string} specifier
 * @param {string} importer
 * @returns {Generator<string>}
 */
export function* lookupPaths(specifier, importer) {
  const name = packageName(specifier);
  for (let folder = dirname(importer); folder !== dirname(folder); folder = dirname(folder)) {
    const candidate = join(folder, "node_modules", name);
    yield join(folder, "package.json");
    yield candidate;
    if (existsSync(candidate)) {
      yield join(candidate, "package.json");
      return;
    }
  }
}

/**
 * Drops the subpath of a specifier, so that `@scope/name/file.js` gives `@scope/name`.
 * @param {string} specifier
 * @returns {string}
 */
export function packageName(specifier) {
  return specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");
}
