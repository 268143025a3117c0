import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import {
  AocError,
  displayPath,
  isSamePath,
  type PuzzleId,
  puzzleName,
  rethrowUnlessExpected,
} from "@aoc-workbench/core/host";
import { WORKBENCH_ROOT } from "../bootstrap/root.cjs";
import { ancestors, type Project, shippedFolders, tryReadManifest } from "../project.ts";
import { type DayPlugin, readPlugin } from "./manifest.ts";

export interface Catalog {
  /** One plugin for each puzzle, oldest first. */
  readonly plugins: readonly DayPlugin[];
  /** Puzzles that several plugins claim. */
  readonly clashes: readonly (PuzzleId & { readonly error: AocError })[];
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
  return { ...resolveClashes([...byFolder.values()]), unreadable };
}

function resolveClashes(found: readonly DayPlugin[]): Pick<Catalog, "plugins" | "clashes"> {
  const plugins: DayPlugin[] = [];
  const clashes: Catalog["clashes"][number][] = [];
  const sorted = found.toSorted((a, b) => a.year - b.year || a.day - b.day);
  for (const name of new Set(sorted.map(puzzleName))) {
    const claimants = sorted.filter((plugin) => puzzleName(plugin) === name);
    const own = claimants.filter(({ bundled }) => !bundled);
    const preferred = own.length > 0 ? own : claimants;
    const first = preferred[0]!;
    if (preferred.length === 1) plugins.push(first);
    else {
      const folders = preferred.map(({ folder }) => displayPath(folder)).join(" and ");
      const message = `${name} is claimed by ${folders}. Remove one, or change "aoc" in its package.json.`;
      clashes.push({ year: first.year, day: first.day, error: new AocError("PLUGIN_CLASH", message) });
    }
  }
  return { plugins, clashes };
}

function packagesOf(root: string): string[] {
  const folder = join(root, "packages");
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((name) => !name.startsWith(".")).map((name) => join(folder, name));
}

function dependenciesOf(root: string): string[] {
  const manifest = tryReadManifest(root);
  const moduleFolders = ancestors(root).map((folder) => join(folder, "node_modules"));
  return Object.keys({ ...manifest?.dependencies, ...manifest?.devDependencies }).flatMap((name) => {
    const modules = moduleFolders.find((each) => existsSync(`${each}/${name}`));
    return modules && mayBePlugin(`${modules}/${name}`) ? join(modules, name) : [];
  });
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
