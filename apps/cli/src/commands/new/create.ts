import { existsSync, lstatSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { displayPath, type PuzzleId, puzzleName, usageError } from "@aoc-workbench/core/host";
import { findPlugins, type Project } from "@aoc-workbench/runner";
import { renameWithRetry, storedInputPath, writeStoredInput } from "@aoc-workbench/store";
import { dayFiles, dayFolder, isCheckout } from "./files.ts";
import { linkDay } from "./link.ts";

/** Makes the day's package and an empty stored input, or nothing. Returns the package's folder. */
export function createDay(project: Project, id: PuzzleId, title: string): string {
  const folder = dayFolder(project, id);
  const name = puzzleName(id);
  const rival = findPlugins(project).plugins.find((plugin) => plugin.name === name && !plugin.bundled);
  const taken = lstatSync(folder, { throwIfNoEntry: false }) ? folder : rival?.folder;
  if (taken !== undefined)
    throw usageError(
      `${displayPath(taken)} exists already, and is left as it is.${rival ? ` Run it with: aoc run ${name}` : ""}`,
    );

  // Hidden from plugin discovery until it is whole.
  const draft = join(dirname(folder), `.${basename(folder)}-${process.pid}`);
  try {
    for (const [path, content] of Object.entries(dayFiles(project, id, title))) {
      mkdirSync(dirname(join(draft, path)), { recursive: true });
      writeFileSync(join(draft, path), content);
    }
    if (!existsSync(storedInputPath(project, id))) writeStoredInput(project, id, "");
    renameWithRetry(draft, folder);
  } finally {
    if (existsSync(draft)) rmSync(draft, { recursive: true });
  }
  if (isCheckout(project)) linkDay(folder);
  return folder;
}
