import nodePath, { type PlatformPath } from "node:path";

/**
 * Returns the folder in which the user typed the command. A package manager runs a script in the
 * package's folder, and passes on the user's in `INIT_CWD`.
 */
function userFolder(): string {
  const { INIT_CWD, npm_package_json: manifest } = process.env;
  // Any later process inherits both variables, so they count only in the script's own package.
  const isScript = manifest !== undefined && isSamePath(nodePath.dirname(manifest), process.cwd());
  return isScript && INIT_CWD ? INIT_CWD : process.cwd();
}

/** Makes a path that the user has typed absolute. */
export function resolveUserPath(path: string): string {
  return nodePath.resolve(userFolder(), path);
}

/** Returns a path as the user would type it. */
export function displayPath(path: string): string {
  const folder = userFolder();
  if (!isInside(folder, path)) return path;
  return nodePath.relative(folder, path) || ".";
}

/** Compares two paths. On Windows, neither case nor the kind of slash counts. */
export function isSamePath(one: string, other: string, platform: PlatformPath = nodePath): boolean {
  return platform.relative(one, other) === "";
}

/** Whether `path` is `folder` or lies below it. */
export function isInside(folder: string, path: string, platform: PlatformPath = nodePath): boolean {
  const relativePath = platform.relative(folder, path);
  const isOnOtherDrive = platform.isAbsolute(relativePath);
  return !isOnOtherDrive && relativePath.split(platform.sep)[0] !== "..";
}
