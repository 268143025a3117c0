import { dirname, isAbsolute, relative, resolve } from "node:path";

/** Where the user stands. A package manager runs scripts at the package's root, and names that place in `INIT_CWD`. */
function userFolder(): string {
  const { INIT_CWD, npm_package_json } = process.env;
  // Both are inherited, so they count only where this process still stands in the script's own package.
  const isScript = npm_package_json !== undefined && dirname(npm_package_json) === process.cwd();
  return isScript && INIT_CWD ? INIT_CWD : process.cwd();
}

export function fromUser(path: string): string {
  return resolve(userFolder(), path);
}

/** A path as the user would type it. */
export function shown(path: string): string {
  const short = relative(userFolder(), path);
  return short.startsWith("..") || isAbsolute(short) ? path : short || ".";
}
