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

export function isCheckout({ root }: Project): boolean {
  return isSamePath(root, WORKBENCH_ROOT);
}

/** Returns a new day's files, by path within its folder. The title goes only into JSON, so it can't become code. */
export function dayFiles(project: Project, id: PuzzleId, title: string): Record<string, string> {
  const readTemplate = (name: string): string => readFileSync(join(TEMPLATE, name), "utf8");
  const source = readTemplate("src/index.ts");
  const check = `aoc check ${puzzleName(id)}`;
  // The manifest has no version, so that releases of the workbench skip the day.
  const manifest = {
    name: `@aoc-workbench/${id.year}-day-${paddedDay(id)}`,
    private: true,
    type: "module",
    aoc: { ...id, title },
    exports: "./src/index.ts",
    scripts: { test: check },
    ...(isCheckout(project) && {
      scripts: {
        test: `${check} && vitest run --config ../../tooling/vitest.config.ts --passWithNoTests`,
      },
      dependencies: Object.fromEntries(
        DAY_LIBRARIES.map((name) => [`@aoc-workbench/${name}`, "workspace:*"]),
      ),
    }),
  };
  return {
    "src/index.ts":
      id.day === lastDayOf(id.year)
        ? source.replace(/^ +part2: .*\n|, part2: undefined/gm, "")
        : source,
    "src/example.txt": readTemplate("src/example.txt"),
    "package.json": formatJson(manifest),
    "tsconfig.json": formatJson(dayTsconfig(project, id)),
  };
}

function dayTsconfig(project: Project, id: PuzzleId): object {
  if (isCheckout(project)) return { extends: "../../tooling/tsconfig.day.json" };
  const link = join(project.root, "node_modules", "aoc-workbench");
  const workbench = relative(dayFolder(project, id), existsSync(link) ? link : WORKBENCH_ROOT);
  return { extends: `${workbench.replaceAll(sep, "/")}/tooling/tsconfig.project.json` };
}
