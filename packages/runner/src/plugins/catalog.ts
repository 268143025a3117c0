import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { AocError, displayPath, isSamePath, rethrowUnlessExpected } from "@aoc-workbench/core/host";
import { ancestors, tryReadManifest, WORKBENCH_ROOT } from "@aoc-workbench/loader";
import { type Project, shippedFolders } from "../project.ts";
import { type DayPlugin, readPlugin } from "./manifest.ts";

export interface Catalog {
  /** The plugins, oldest puzzle first. Several may claim one puzzle. */
  readonly plugins: readonly DayPlugin[];
  /** Packages whose `package.json` could not be understood. */
  readonly unreadable: readonly AocError[];
}

/** Finds plugins in the project's `packages/`, among its dependencies, and in the workbench itself. */
export function findPlugins(project: Project): Catalog {
  const { root } = project;
  const shipped = isSamePath(root, WORKBENCH_ROOT) ? [] : shippedFolders();
  const byFolder = new Map<string, DayPlugin>();
  const unreadable: AocError[] = [];
  for (const folder of [root, ...packagesOf(root), ...dependenciesOf(root), ...shipped]) {
    try {
      const plugin = readPlugin(project, folder);
      if (plugin) byFolder.set(plugin.folder, plugin);
    } catch (error) {
      unreadable.push(rethrowUnlessExpected(error));
    }
  }
  const all = [...byFolder.values()].sort((a, b) => a.year - b.year || a.day - b.day);
  const ownNames = new Set(all.filter(({ bundled }) => !bundled).map(({ name }) => name));
  return {
    plugins: all.filter(({ name, bundled }) => !bundled || !ownNames.has(name)),
    unreadable,
  };
}

/** Returns an error if several plugins claim the named puzzle. */
export function findClash({ plugins }: Catalog, name: string): AocError | undefined {
  const claimants = plugins.filter((each) => each.name === name);
  if (claimants.length < 2) return undefined;
  const folders = claimants.map(({ folder }) => displayPath(folder)).join(" and ");
  const message = `${name} is claimed by ${folders}. Remove one, or change "aoc" in its package.json.`;
  return new AocError("PLUGIN_CLASH", message);
}

function packagesOf(root: string): string[] {
  const folder = join(root, "packages");
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((name) => !name.startsWith(".")).map((name) => join(folder, name));
}

function dependenciesOf(root: string): string[] {
  const manifest = tryReadManifest(root);
  const moduleFolders = ancestors(root).map((folder) => join(folder, "node_modules"));
  return Object.keys({ ...manifest?.dependencies, ...manifest?.devDependencies }).flatMap(
    (name) => {
      const modules = moduleFolders.find((each) => existsSync(`${each}/${name}`));
      return modules && mayBePlugin(`${modules}/${name}`) ? join(modules, name) : [];
    },
  );
}

/** Most dependencies aren't plugins, and parsing all their manifests would slow every start. */
function mayBePlugin(folder: string): boolean {
  try {
    return readFileSync(`${folder}/package.json`, "utf8").includes('"aoc"');
  } catch {
    // `readPlugin` will report why the manifest can't be read.
    return true;
  }
}
