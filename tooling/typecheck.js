// Checks the types of each package by its own tsconfig.json. One that has none is checked as a day.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";

const root = join(import.meta.dirname, "..");
const tsc = join(root, "node_modules", "typescript", "bin", "tsc");
const packages = ["apps", "packages"]
  .flatMap((group) => readdirSync(join(root, group)).map((name) => join(root, group, name)))
  .filter((folder) => ["src", "tsconfig.json"].some((name) => existsSync(join(folder, name))));

/**
 * Returns what to give `tsc -p`: the package's folder, or a config that is written for it.
 * @param {string} folder
 */
function configOf(folder) {
  if (existsSync(join(folder, "tsconfig.json"))) return folder;
  const standIn = join(root, "node_modules", ".cache", `tsconfig.${basename(folder)}.json`);
  const config = {
    extends: join(root, "tooling", "tsconfig.day.json"),
    include: [join(folder, "src")],
    exclude: [join(folder, "**/*.test.ts")],
  };
  mkdirSync(dirname(standIn), { recursive: true });
  writeFileSync(standIn, JSON.stringify(config));
  return standIn;
}

for (const config of [join(root, "tooling"), ...packages.map(configOf)]) {
  const { status } = spawnSync(process.execPath, [tsc, "-p", config], { stdio: "inherit" });
  if (status !== 0) process.exitCode = 1;
}
