import { existsSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import {
  formatJson,
  isSamePath,
  lastDayOf,
  type PuzzleId,
  paddedDay,
  puzzleName,
} from "@aoc-workbench/core/host";
import { type Project, WORKBENCH_ROOT } from "@aoc-workbench/runner";
import { DAY_LIBRARIES } from "./link.ts";

const TEMPLATE = join(WORKBENCH_ROOT, "tooling", "day-template");

export function dayFolder({ root }: Project, id: PuzzleId): string {
  return join(root, "packages", `${id.year}-day-${paddedDay(id)}`);
}

export function isCheckout({ root }: Project): boolean {
  return isSamePath(root, WORKBENCH_ROOT);
}

/** A new day's files, by path within its folder. The title goes into JSON only, so it can't become code. */
export function dayFiles(project: Project, id: PuzzleId, title: string): Record<string, string> {
  const template = (name: string): string => readFileSync(join(TEMPLATE, name), "utf8");
  const source = template("src/index.ts");
  const check = `aoc check ${puzzleName(id)}`;
  // It has no version, so that no release of the workbench gives it one.
  const manifest = {
    name: `@aoc-workbench/${id.year}-day-${paddedDay(id)}`,
    private: true,
    type: "module",
    aoc: { ...id, title },
    exports: "./src/index.ts",
    scripts: { test: check },
    ...(isCheckout(project) && {
      scripts: { test: `${check} && vitest run --config ../../tooling/vitest.config.ts --passWithNoTests` },
      dependencies: Object.fromEntries(
        DAY_LIBRARIES.map((name) => [`@aoc-workbench/${name}`, "workspace:*"]),
      ),
    }),
  };
  return {
    "src/index.ts":
      id.day === lastDayOf(id.year) ? source.replace(/^ +part2: .*\n|, part2: undefined/gm, "") : source,
    "src/example.txt": template("src/example.txt"),
    "package.json": formatJson(manifest),
    "tsconfig.json": formatJson(typeConfig(project, id)),
  };
}

function typeConfig(project: Project, id: PuzzleId): object {
  if (isCheckout(project)) return { extends: "../../tooling/tsconfig.day.json" };
  const link = join(project.root, "node_modules", "aoc-workbench");
  const workbench = relative(dayFolder(project, id), existsSync(link) ? link : WORKBENCH_ROOT).replaceAll(
    sep,
    "/",
  );
  return { extends: `${workbench}/tooling/tsconfig.project.json` };
}
