import { existsSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import {
  formatJson,
  isSamePath,
  lastDayOf,
  type PuzzleId,
  paddedDay,
} from "@aoc-workbench/core/host";
import { WORKBENCH_ROOT } from "@aoc-workbench/loader";
import { type Project, puzzleName } from "@aoc-workbench/runner";
import { DAY_LIBRARIES } from "./link.ts";

const TEMPLATE = join(WORKBENCH_ROOT, "tooling", "day-template");

export function dayFolder({ root }: Project, id: PuzzleId): string {
  return join(root, "packages", `${id.year}-day-${paddedDay(id)}`);
}

/** Whether the project is a clone of the workbench, and not one that has installed it. */
export function isCheckout({ root }: Project): boolean {
  return isSamePath(root, WORKBENCH_ROOT);
}

/**
 * Returns a new day's files, by their path within its folder. The title goes only into JSON, so it
 * can't become code.
 */
export function dayFiles(project: Project, id: PuzzleId, title: string): Record<string, string> {
  return {
    "src/index.ts": daySource(id),
    "src/example.txt": readTemplate("src/example.txt"),
    "package.json": formatJson(dayManifest(project, id, title)),
    "tsconfig.json": formatJson(dayTsconfig(project, id)),
  };
}

function readTemplate(name: string): string {
  return readFileSync(join(TEMPLATE, name), "utf8");
}

function daySource(id: PuzzleId): string {
  const source = readTemplate("src/index.ts");
  if (id.day !== lastDayOf(id.year)) return source;
  // An event's last day has no part 2, so that solver and its example's answer are left out.
  return source.replace(/^ +part2: .*\n/gm, "").replaceAll(", part2: undefined", "");
}

function dayManifest(project: Project, id: PuzzleId, title: string): object {
  const check = `aoc check ${puzzleName(id)}`;
  // The manifest has no version, so that releases of the workbench skip the day.
  const manifest = {
    name: `@aoc-workbench/${id.year}-day-${paddedDay(id)}`,
    private: true,
    type: "module",
    aoc: { ...id, title },
    exports: "./src/index.ts",
    scripts: { test: check },
  };
  if (!isCheckout(project)) return manifest;

  const vitest = "vitest run --config ../../tooling/vitest.config.ts --passWithNoTests";
  const dependencies = DAY_LIBRARIES.map((name) => [`@aoc-workbench/${name}`, "workspace:*"]);
  return {
    ...manifest,
    scripts: { test: `${check} && ${vitest}` },
    dependencies: Object.fromEntries(dependencies),
  };
}

function dayTsconfig(project: Project, id: PuzzleId): object {
  if (isCheckout(project)) return { extends: "../../tooling/tsconfig.day.json" };
  const link = join(project.root, "node_modules", "aoc-workbench");
  const workbench = relative(dayFolder(project, id), existsSync(link) ? link : WORKBENCH_ROOT);
  return { extends: `${workbench.replaceAll(sep, "/")}/tooling/tsconfig.project.json` };
}
