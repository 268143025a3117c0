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

/** Finds plugins in the project's `packages/`, among its dependencies, and in the workbench. */
export function findPlugins(project: Project): Catalog {
  const { root } = project;
  const folders = [root, ...packagesOf(root), ...dependenciesOf(root)];
  if (!isSamePath(root, WORKBENCH_ROOT)) folders.push(...shippedFolders());

  // A package can be reached twice, as under `packages/` and through a link in `node_modules`.
  const byRealFolder = new Map<string, DayPlugin>();
  const unreadable: AocError[] = [];
  for (const folder of folders) {
    try {
      const plugin = readPlugin(project, folder);
      if (plugin) byRealFolder.set(plugin.folder, plugin);
    } catch (error) {
      unreadable.push(rethrowUnlessExpected(error));
    }
  }

  const all = [...byRealFolder.values()].sort((a, b) => a.year - b.year || a.day - b.day);
  // A bundled plugin gives way to the user's own for the same puzzle.
  const usersPuzzles = new Set(all.filter(({ bundled }) => !bundled).map(({ name }) => name));
  const plugins = all.filter(({ name, bundled }) => !bundled || !usersPuzzles.has(name));
  return { plugins, unreadable };
}

/** Returns an error if several plugins claim the named puzzle. */
export function findClash({ plugins }: Catalog, name: string): AocError | undefined {
  const claimants = plugins.filter((each) => each.name === name);
  if (claimants.length < 2) return undefined;
  const folders = claimants.map(({ folder }) => displayPath(folder)).join(" and ");
  const advice = 'Remove one, or change "aoc" in its package.json.';
  return new AocError("PLUGIN_CLASH", `${name} is claimed by ${folders}. ${advice}`);
}

function packagesOf(root: string): string[] {
  const folder = join(root, "packages");
  if (!existsSync(folder)) return [];
  const names = readdirSync(folder).filter((name) => !name.startsWith("."));
  return names.map((name) => join(folder, name));
}

/** Lists the folders of the installed dependencies that may be plugins. */
function dependenciesOf(root: string): string[] {
  const manifest = tryReadManifest(root);
  const names = Object.keys({ ...manifest?.dependencies, ...manifest?.devDependencies });
  const moduleFolders = ancestors(root).map((folder) => join(folder, "node_modules"));

  const folders: string[] = [];
  for (const name of names) {
    const modules = moduleFolders.find((each) => existsSync(`${each}/${name}`));
    if (modules && mayBePlugin(`${modules}/${name}`)) folders.push(join(modules, name));
  }
  return folders;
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
