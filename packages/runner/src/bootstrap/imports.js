/** @import { Plugin } from "rolldown" */
import { existsSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, isAbsolute, join, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { WORKBENCH_ROOT } from "./root.cjs";

/**
 * Decides what goes into a bundle, and records what each decision rested on.
 * @param {"tool" | "plugin"} kind
 * @param {string} entry
 * @param {(path: string) => void} dependOn
 * @returns {Plugin}
 */
export function importResolver(kind, entry, dependOn) {
  return {
    name: "import-resolver",
    async resolveId(specifier, importer = entry, { kind: how }) {
      if (isBuiltin(specifier) || specifier.startsWith("\0") || isAbsolute(specifier)) return null;
      if (specifier.startsWith(".")) {
        dependOn(dirname(join(dirname(importer), specifier)));
        return null;
      }

      const own = workbenchModule(specifier, dependOn);
      if (own && kind === "tool") return own;
      dependOnLookup(specifier, importer, dependOn);
      const found = await this.resolve(specifier, importer, { kind: how, skipSelf: true });
      if (!found) {
        return (
          own ??
          this.error({ message: `Cannot find the package "${specifier}". Install it first.`, id: importer })
        );
      }

      // A registry package may read files beside itself, so it runs where it is. Node won't strip types there.
      const isRegistryCode =
        found.id.includes(`${sep}node_modules${sep}`) && !/\.(?:[cm]?tsx?|json)$/.test(found.id);
      // The tool takes in what every start needs, and imports its heavy packages dynamically.
      const staysOutside = kind === "plugin" ? isRegistryCode && !own : how === "dynamic-import";
      if (!staysOutside) return found;
      return { id: how === "require-call" ? found.id : pathToFileURL(found.id).href, external: "absolute" };
    },
  };
}

/**
 * The source of one of the workbench's own packages. An installed workbench has no links to them.
 * @param {string} specifier
 * @param {(path: string) => void} dependOn
 * @returns {string | undefined}
 */
function workbenchModule(specifier, dependOn) {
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
 * upgrading or relinking it makes the bundle stale.
 * @param {string} specifier
 * @param {string} importer
 * @param {(path: string) => void} dependOn
 */
function dependOnLookup(specifier, importer, dependOn) {
  const name = specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");
  for (let folder = dirname(importer); folder !== dirname(folder); folder = dirname(folder)) {
    const candidate = join(folder, "node_modules", name);
    dependOn(join(folder, "package.json"));
    dependOn(candidate);
    if (existsSync(candidate)) return dependOn(join(candidate, "package.json"));
  }
}
