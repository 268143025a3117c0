import native, { type PlatformPath } from "node:path";

/** Returns the user's working folder. A package manager runs scripts at the root, and keeps that folder in `INIT_CWD`. */
function userFolder(): string {
  const { INIT_CWD, npm_package_json } = process.env;
  // Both variables are inherited, so they count only while this process runs in the script's own package.
  const isScript =
    npm_package_json !== undefined && isSamePath(native.dirname(npm_package_json), process.cwd());
  return isScript && INIT_CWD ? INIT_CWD : process.cwd();
}

export function resolveUserPath(path: string): string {
  return native.resolve(userFolder(), path);
}

/** Returns a path as the user would type it. */
export function displayPath(path: string): string {
  const folder = userFolder();
  return isInside(folder, path) ? native.relative(folder, path) || "." : path;
}

/** On Windows, neither case nor the kind of slash counts. */
export function isSamePath(
  one: string,
  other: string,
  { relative }: PlatformPath = native,
): boolean {
  return relative(one, other) === "";
}

/** Whether `path` is `folder` or lies below it. From one drive to another, the relative path is absolute. */
export function isInside(
  folder: string,
  path: string,
  { relative, isAbsolute, sep }: PlatformPath = native,
): boolean {
  const relativePath = relative(folder, path);
  return !isAbsolute(relativePath) && relativePath.split(sep)[0] !== "..";
}
