// Checks the workbench by its strict settings, and each of a user's packages by a day's.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const root = join(import.meta.dirname, "..");
const { files } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const theirs = readdirSync(join(root, "packages")).filter(
  (name) =>
    existsSync(join(root, "packages", name, "src")) &&
    !files.includes(`packages/${name}/{package.json,src/**}`),
);

/** @param {string} name */
function configOf(name) {
  const folder = join(root, "packages", name);
  if (existsSync(join(folder, "tsconfig.json"))) return folder;
  const standIn = join(root, "node_modules", ".cache", `tsconfig.${name}.json`);
  const config = {
    extends: join(root, "tooling", "tsconfig.day.json"),
    include: [join(folder, "src")],
    exclude: [join(folder, "**/*.test.ts")],
  };
  mkdirSync(join(standIn, ".."), { recursive: true });
  writeFileSync(standIn, JSON.stringify(config));
  return standIn;
}

for (const config of [join(root, "tooling"), ...theirs.map(configOf)]) {
  const tsc = join(root, "node_modules", "typescript", "bin", "tsc");
  if (spawnSync(process.execPath, [tsc, "-p", config], { stdio: "inherit" }).status !== 0)
    process.exitCode = 1;
}
