/** Finds which TypeScript a tsconfig.json was written for, since their defaults differ. */

import { join } from "node:path";
import { isSamePath } from "@aoc-workbench/core/host";
import { WORKBENCH_ROOT } from "../bootstrap/root.cjs";
import { ancestors, type Manifest, tryReadManifest } from "../manifest.ts";

const DEFAULT_VERSION = 5;

/**
 * Returns the major version of the nearest `typescript` at or above a folder. In each folder, an
 * installed one comes before one that package.json only lists. TypeScript itself is never loaded.
 */
export function typeScriptVersion(folder: string, dependOn: (path: string) => void): number {
  const manifestIn = (packageFolder: string): Manifest | undefined => {
    dependOn(join(packageFolder, "package.json"));
    return tryReadManifest(packageFolder);
  };

  for (const ancestor of ancestors(folder)) {
    // The workbench's own TypeScript says nothing about a project that was copied into a clone.
    if (isSamePath(ancestor, WORKBENCH_ROOT)) break;
    const installed = manifestIn(join(ancestor, "node_modules", "typescript"))?.version;
    const manifest = manifestIn(ancestor);
    const listed = manifest?.devDependencies?.typescript ?? manifest?.dependencies?.typescript;
    const major = majorOf(installed) ?? majorOf(listed);
    if (major !== undefined) return major;
  }
  return DEFAULT_VERSION;
}

/** Reads a version, or a range such as `^5.4.0`. One such as `latest` or `>=5` fixes no major. */
function majorOf(version = ""): number | undefined {
  const digits = /^[\^~=]?(\d+)/.exec(version)?.[1];
  return digits === undefined ? undefined : Number(digits);
}
