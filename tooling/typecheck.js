// Checks each package by its own tsconfig.json.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";

const root = join(import.meta.dirname, "..");
const packages = ["apps", "packages"]
  .flatMap((group) => readdirSync(join(root, group)).map((name) => join(root, group, name)))
  .filter((folder) => existsSync(join(folder, "tsconfig.json")));

for (const config of [join(root, "tooling"), ...packages]) {
  const tsc = join(root, "node_modules", "typescript", "bin", "tsc");
  if (spawnSync(process.execPath, [tsc, "-p", config], { stdio: "inherit" }).status !== 0)
    process.exitCode = 1;
}
