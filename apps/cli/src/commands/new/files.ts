import { existsSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { asJson, isSamePath, type PuzzleId, paddedDay, puzzleName } from "@aoc-workbench/core/host";
import { type Project, WORKBENCH_ROOT } from "@aoc-workbench/runner";
import { lastDayOf } from "@aoc-workbench/site";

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
  const files = {
    "src/index.ts":
      id.day === lastDayOf(id.year) ? source.replace(/^ +part2: .*\n|, part2: undefined/gm, "") : source,
    "src/example.txt": template("src/example.txt"),
  };
  const manifest = {
    name: `@aoc-workbench/${id.year}-day-${paddedDay(id)}`,
    version: "0.0.0",
    private: true,
    type: "module",
    aoc: { ...id, title },
    exports: "./src/index.ts",
  };

  if (!isCheckout(project)) {
    const scripts = { test: `aoc check ${puzzleName(id)}` };
    return {
      ...files,
      "package.json": asJson({ ...manifest, scripts }),
      "tsconfig.json": asJson(editorConfig(project, id)),
    };
  }
  return {
    ...files,
    "src/index.test.ts": template("src/index.test.ts"),
    "package.json": asJson({
      ...manifest,
      scripts: { test: "vitest run --config ../../tooling/vitest.config.ts" },
      dependencies: { "@aoc-workbench/core": "workspace:*" },
    }),
  };
}

/** Outside the checkout, core is the copy inside the installed workbench. This shows an editor the way. */
function editorConfig(project: Project, id: PuzzleId): object {
  const link = join(project.root, "node_modules", "aoc-workbench");
  const workbench = relative(dayFolder(project, id), existsSync(link) ? link : WORKBENCH_ROOT).replaceAll(
    sep,
    "/",
  );
  return {
    extends: `${workbench}/tooling/tsconfig.base.json`,
    compilerOptions: {
      lib: ["es2023", "dom"],
      paths: { "@aoc-workbench/core": [`${workbench}/packages/core/src/index.ts`] },
    },
  };
}
