/** Where a package is found, and what that finding rested on. */
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { WORKBENCH_ROOT } from "./root.cjs";

/**
 * The source of one of the workbench's own packages. An installed workbench has no links to them.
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
  const target = (typeof exports === "string" ? { ".": exports } : exports)?.[`.${subpath}`];
  return target && join(dirname(manifest), target);
}

/**
 * Depends on each place where Node looks for a package, up to where it is, so that installing,
 * upgrading or relinking it makes the build stale.
 * @param {string} specifier
 * @param {string} importer
 * @param {(path: string) => void} dependOn
 */
export function dependOnLookup(specifier, importer, dependOn) {
  const name = packageName(specifier);
  for (let folder = dirname(importer); folder !== dirname(folder); folder = dirname(folder)) {
    const candidate = join(folder, "node_modules", name);
    dependOn(join(folder, "package.json"));
    dependOn(candidate);
    if (existsSync(candidate)) return dependOn(join(candidate, "package.json"));
  }
}

/**
 * @param {string} specifier
 * @returns {string}
 */
export function packageName(specifier) {
  return specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");
}
